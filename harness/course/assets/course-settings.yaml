# So keep this file from students: `mazegrade pack student` hands out its public part.
secret: "{secret}"

# Laid over every submission. What a folder holds goes to the submission's top.
provide: [{provide}]

# What students start from, in the kit.
starter: starter

# The defaults, to change where your course differs:
# build: {build}
# run: {run}
# spacing: exact       # or any, to take (1,2) for (1, 2)
# feedback: full       # or brief, for the verdict and the first fault only
#
# In `run`, {maze} passes the maze as a file.
# Limits grow with the maze unless they are set here, on a group or on a case:
# limits: {time: 2s, memory: 512MiB, output: 1MiB, stack: 8MiB, build_time: 60s}
