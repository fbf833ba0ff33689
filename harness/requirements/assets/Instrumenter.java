package mazegrade;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Adds calls of Probe to a program's sources, and compiles them. The arguments are how many sources to change,
 * how many there are, the sources, and javac's options.
 */
public final class Instrumenter extends TreePathScanner<Void, Void> {
    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final int index;
    private final Map<Long, String> insertions = new TreeMap<>();

    private Instrumenter(JavacTask task, CompilationUnitTree unit, int index) {
        this.task = task;
        this.trees = Trees.instance(task);
        this.unit = unit;
        this.index = index;
    }

    public static void main(String[] arguments) throws IOException {
        int own = Integer.parseInt(arguments[0]);
        int end = 2 + Integer.parseInt(arguments[1]);
        String[] sources = Arrays.copyOfRange(arguments, 2, end);
        List<String> options = Arrays.asList(arguments).subList(end, arguments.length);
        JavacTask reading = taskFor(sources, options);
        Iterable<? extends CompilationUnitTree> units = reading.parse();
        reading.analyze();
        int index = 0;
        for (CompilationUnitTree unit : units) {
            if (index < own) new Instrumenter(reading, unit, index).rewrite(sources[index]);
            index++;
        }
        System.exit(taskFor(sources, options).call() ? 0 : 1);
    }

    private static JavacTask taskFor(String[] sources, List<String> options) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        return (JavacTask) compiler.getTask(null, null, null, options, null,
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8).getJavaFileObjects(sources));
    }

    private void rewrite(String file) throws IOException {
        scan(unit, null);
        CharSequence text = unit.getSourceFile().getCharContent(true);
        StringBuilder changed = new StringBuilder();
        int done = 0;
        for (Map.Entry<Long, String> insertion : insertions.entrySet()) {
            changed.append(text, done, insertion.getKey().intValue()).append(insertion.getValue());
            done = insertion.getKey().intValue();
        }
        changed.append(text, done, text.length());
        Files.write(Paths.get(file), changed.toString().getBytes(StandardCharsets.UTF_8));
    }

    private long startOf(Tree tree) {
        return trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private long endOf(Tree tree) {
        return trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** The compiler adds constructors, and calls of super(), that are nowhere in the text. */
    private boolean isWritten(Tree tree) {
        return tree != null && endOf(tree) > startOf(tree);
    }

    private static boolean callsConstructor(Tree tree) {
        if (!(tree instanceof ExpressionStatementTree)) return false;
        Tree call = ((ExpressionStatementTree) tree).getExpression();
        return call instanceof MethodInvocationTree
            && ((MethodInvocationTree) call).getMethodSelect().toString().matches("(?s)(.*\\.)?(this|super)");
    }

    private void insert(long position, String text) {
        insertions.merge(position, text, String::concat);
    }

    private String idOf(Tree function, CharSequence name) {
        return "\"" + index + ":" + unit.getLineMap().getLineNumber(startOf(function)) + ":" + name + "\"";
    }

    private static String opening(String id, String whenIdle) {
        return "if (mazegrade.Probe.enter(" + id + ")) " + whenIdle + "; try {";
    }

    private static String closing(String id) {
        return "} finally { mazegrade.Probe.leave(" + id + "); }";
    }

    private static String emptyReturn(TypeKind result) {
        if (result == TypeKind.VOID) return "return";
        return result == TypeKind.BOOLEAN ? "return false" : result.isPrimitive() ? "return 0" : "return null";
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        BlockTree body = method.getBody();
        if (!isWritten(body)) return null;
        ExecutableElement element = (ExecutableElement) trees.getElement(getCurrentPath());
        boolean constructs = method.getReturnType() == null;
        String id = idOf(body, (constructs ? element.getEnclosingElement() : element).getSimpleName());
        long start = startOf(body) + 1;
        for (Tree statement : body.getStatements()) {
            if (isWritten(statement) && callsConstructor(statement)) start = endOf(statement);
        }
        String whenIdle = constructs ? "throw new java.lang.Error()" : emptyReturn(element.getReturnType().getKind());
        insert(start, opening(id, whenIdle));
        super.visitMethod(method, nothing);
        insert(endOf(body) - 1, closing(id));
        return null;
    }

    /** Null for a lambda of several types at once. */
    private TypeKind resultOfLambda() {
        TypeElement type = (TypeElement) task.getTypes().asElement(trees.getTypeMirror(getCurrentPath()));
        if (type == null) return null;
        for (ExecutableElement method : ElementFilter.methodsIn(task.getElements().getAllMembers(type))) {
            if (method.getModifiers().contains(Modifier.ABSTRACT) && !method.getSimpleName().contentEquals("equals")) {
                return method.getReturnType().getKind();
            }
        }
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        TypeKind result = resultOfLambda();
        if (result == null) return super.visitLambdaExpression(lambda, nothing);
        Tree body = lambda.getBody();
        String id = idOf(lambda, "lambda");
        boolean needsReturn = !(body instanceof BlockTree) && result != TypeKind.VOID;
        insert(startOf(body), "{" + opening(id, emptyReturn(result)) + (needsReturn ? "return " : ""));
        super.visitLambdaExpression(lambda, nothing);
        insert(endOf(body), (body instanceof BlockTree ? "" : ";") + closing(id) + "}");
        return null;
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree statement, Void nothing) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        boolean isInHeader = parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != statement;
        boolean counts = isWritten(statement) && !isInHeader && !callsConstructor(statement);
        if (counts) insert(startOf(statement), "{mazegrade.Probe.step();");
        super.visitExpressionStatement(statement, nothing);
        if (counts) insert(endOf(statement), "}");
        return null;
    }
}
