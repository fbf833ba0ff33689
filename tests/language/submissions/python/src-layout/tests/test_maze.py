import pytest

from walker.cli import main

if __name__ == "__main__":
    pytest.main()
