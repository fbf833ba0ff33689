module maze {
    requires org.junit.jupiter.api;
}
