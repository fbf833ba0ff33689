# So keep this file from students: `mazegrade pack student` hands out its public part.
secret: "{secret}"

# Laid over every submission. What a folder holds goes to the submission's top.
provide: [provided]

# The defaults, to change where your course differs:
# build: make
# run: ./Maze          # {maze} in the command passes the maze as a file
# spacing: exact       # or any, to take (1,2) for (1, 2)
# feedback: full       # or brief, for the verdict and the first fault only
#
# Limits grow with the maze unless they are set here, on a group or on a case:
# limits: {time: 2s, memory: 512MiB, output: 1MiB, stack: 8MiB, build_time: 60s}
