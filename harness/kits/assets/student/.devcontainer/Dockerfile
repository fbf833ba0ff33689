# The platform is that of the grader in this kit, which other processors emulate.
FROM --platform=linux/@ARCHITECTURE@ ubuntu:22.04
COPY setup.sh /tmp/
RUN bash /tmp/setup.sh && apt-get update && \
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates gdb git

# An emulator lacks what the grader's sandbox needs, and the container keeps your code in bounds anyway.
ENV CHECK_WITHOUT_SANDBOX=1
