class Format {
    static String of(int r, int c) { return "(" + r + "," + c + ")"; }
}
