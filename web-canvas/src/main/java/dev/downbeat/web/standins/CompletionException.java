package dev.downbeat.web.standins;

public class CompletionException extends RuntimeException {
    public CompletionException(String message, Throwable cause) {
        super(message, cause);
    }
}
