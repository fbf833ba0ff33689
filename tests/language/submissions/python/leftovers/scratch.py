def try_this(:
