// spawn_loop PROGRAM MAZE... starts the program on each maze, and does nothing else: no limit, no judging.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

int main(int count, char** arguments) {
  for (int index = 2; index < count; ++index) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, arguments[index], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const std::array<char*, 2> command{arguments[1], nullptr};
    pid_t child = 0;
    if (posix_spawn(&child, command[0], &streams, nullptr, command.data(), environ) != 0) return 1;
    waitpid(child, nullptr, 0);
    posix_spawn_file_actions_destroy(&streams);
  }
}
