package dev.downbeat.web.standins;

import dev.downbeat.web.page.Timers;
import io.vavr.control.Try;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** With one thread, what is not done when it is asked for can only be among the tasks that are due. */
public class CompletableFuture<T> {
    private @Nullable Try<T> result;

    public static <T> CompletableFuture<T> completedFuture(T value) {
        CompletableFuture<T> future = new CompletableFuture<>();
        future.complete(value);
        return future;
    }

    public boolean complete(T value) {
        return settle(Try.success(value));
    }

    public boolean completeExceptionally(Throwable failure) {
        return settle(Try.failure(failure));
    }

    public boolean isDone() {
        return result != null;
    }

    public T join() {
        if (result == null) {
            throw new IllegalStateException("a page cannot wait");
        }
        return result.getOrElseThrow(failure -> new CompletionException(failure.toString(), failure));
    }

    public T get(long patience, TimeUnit unit) {
        Timers.runWhatIsDue();
        return join();
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> next) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.settle(Objects.requireNonNull(result, "a page cannot wait").map(next));
        return future;
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> next, Executor unused) {
        return thenApply(next);
    }

    private boolean settle(Try<T> first) {
        boolean open = result == null;
        result = open ? first : result;
        return open;
    }
}
