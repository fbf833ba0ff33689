package mazegrade;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads a class file, as chapter 4 of the JVM's specification has it, and makes small additions to it. */
final class ClassFile {
    // The tags of the constant pool, and the size of what follows each but a text's.
    private static final byte TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10,
            INTERFACE_METHOD = 11, NAME_AND_TYPE = 12;
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;
    private static final char PUBLIC = 0x1, INTERFACE = 0x200;
    private static final byte ALOAD_0 = 0x2a, INVOKESTATIC = (byte) 0xb8, IRETURN = (byte) 0xac;

    private final ByteBuffer file;
    private final int[] starts;
    private final String[] texts;
    private final int endOfPool;
    private final int methods; // Where their count is.
    private final ByteBuffer newConstants = ByteBuffer.allocate(256);
    private final ByteBuffer newMethod = ByteBuffer.allocate(64);

    /** A field or a method that the class names. */
    final class Use {
        final String owner, member, type;
        private final int start;

        private Use(int start) {
            this.start = start;
            int nameAndType = starts[file.getChar(start + 2)];
            owner = classAt(start);
            member = textAt(nameAndType);
            type = textAt(nameAndType + 2);
        }

        void setOwner(int constant) {
            file.putChar(start, (char) constant);
        }
    }

    ClassFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
        starts = new int[file.getChar(COUNT_OFFSET)];
        texts = new String[starts.length];
        int end = COUNT_OFFSET + 2;
        for (int index = 1; index < starts.length; index++) {
            int tag = file.get(end);
            starts[index] = end + 1;
            end += 1 + (tag == TEXT ? 2 + file.getChar(end + 1) : SIZES[tag]);
            int text = starts[index] + 2;
            if (tag == TEXT) texts[index] = new String(bytes, text, end - text, StandardCharsets.UTF_8);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        endOfPool = end;
        int fields = end + 8 + 2 * file.getChar(end + 6); // After the flags, two classes and the interfaces.
        end = fields + 2;
        for (int left = file.getChar(fields); left > 0; left--) end = endOfMember(end);
        methods = end;
    }

    List<Use> uses() {
        List<Use> uses = new ArrayList<>();
        for (int start : starts) {
            if (start > 0 && file.get(start - 1) >= FIELD && file.get(start - 1) <= INTERFACE_METHOD) {
                uses.add(new Use(start));
            }
        }
        return uses;
    }

    List<String> texts() {
        List<String> all = new ArrayList<>();
        for (String text : texts) {
            if (text != null) all.add(text);
        }
        return all;
    }

    /** Whether it is a class that extends Object, and has no hashCode() of its own. */
    boolean hasHashOfObject() {
        for (int left = file.getChar(methods), at = methods + 2; left > 0; left--, at = endOfMember(at)) {
            if (textAt(at + 2).equals("hashCode") && textAt(at + 4).equals("()I")) return false;
        }
        return (file.getChar(endOfPool) & INTERFACE) == 0 && classAt(endOfPool + 4).equals("java/lang/Object");
    }

    /** Returns the new constant's index. */
    char addClass(String name) {
        return addConstant(CLASS, addText(name));
    }

    /** It returns what a static method of the class `owner` does for the object. */
    void addHashCode(int owner, String method) {
        char nameAndType = addConstant(NAME_AND_TYPE, addText(method), addText("(Ljava/lang/Object;)I"));
        char callee = addConstant(METHOD, (char) owner, nameAndType);
        newMethod.putChar(PUBLIC).putChar(addText("hashCode")).putChar(addText("()I")).putChar((char) 1);
        // The one attribute: its size, the stack and the variables, the code, and no handlers or attributes.
        newMethod.putChar(addText("Code")).putInt(17).putChar((char) 1).putChar((char) 1);
        newMethod.putInt(5).put(ALOAD_0).put(INVOKESTATIC).putChar(callee).put(IRETURN).putInt(0);
        countOneMore(methods);
    }

    byte[] bytes() {
        int firstMethod = methods + 2;
        return ByteBuffer.allocate(file.capacity() + newConstants.position() + newMethod.position())
                .put(file.array(), 0, endOfPool)
                .put(newConstants.array(), 0, newConstants.position())
                .put(file.array(), endOfPool, firstMethod - endOfPool)
                .put(newMethod.array(), 0, newMethod.position())
                .put(file.array(), firstMethod, file.capacity() - firstMethod)
                .array();
    }

    private char addText(String ascii) {
        newConstants.put(TEXT).putChar((char) ascii.length()).put(ascii.getBytes(StandardCharsets.UTF_8));
        return countOneMore(COUNT_OFFSET);
    }

    private char addConstant(byte tag, char... parts) {
        newConstants.put(tag);
        for (char part : parts) newConstants.putChar(part);
        return countOneMore(COUNT_OFFSET);
    }

    /** Returns the count as it was. */
    private char countOneMore(int offset) {
        char count = file.getChar(offset);
        file.putChar(offset, (char) (count + 1));
        return count;
    }

    private int endOfMember(int start) {
        int end = start + 8;
        for (int attributes = file.getChar(start + 6); attributes > 0; attributes--) end += 6 + file.getInt(end + 2);
        return end;
    }

    private String textAt(int offset) {
        return texts[file.getChar(offset)];
    }

    private String classAt(int offset) {
        return textAt(starts[file.getChar(offset)]);
    }
}
