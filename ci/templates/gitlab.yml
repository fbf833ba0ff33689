# Checks every push to a repository that holds a student kit.
check:
  image: ubuntu:22.04
  timeout: 20 minutes
  script:
    - bash setup.sh
    - sh check --require-tools --report junit=junit.xml --report html=report.html
  artifacts:
    when: always
    paths: [report.html]
    reports:
      junit: junit.xml
