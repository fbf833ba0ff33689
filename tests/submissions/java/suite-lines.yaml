build: javac *.java
run: java MazeSolver {maze}
provide: []
