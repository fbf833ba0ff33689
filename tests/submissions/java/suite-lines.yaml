build: |
  sources=$(ls *.java src/*.java src/main/java/*.java 2>/dev/null)
  javac -d . $sources || javac -d . -encoding Cp1252 $sources
run: java MazeSolver {maze}
provide: []
