public class Stack {
    // gave up on this
    void push(int {
