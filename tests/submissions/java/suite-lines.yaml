build: javac *.java || javac -encoding Cp1252 *.java
run: java MazeSolver {maze}
provide: []
