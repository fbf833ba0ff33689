# {title}: 100 points for answers.
# Nobody writes expected answers, and `expect` only guards against a mistyped maze.
# After a change, `mazegrade audit --suite FILE` says which known mistakes the cases let through.
version: 1
kind: {kind}

# Mixed into the seeds of hidden groups. Anyone who knows it can make the hidden mazes.
secret: public

