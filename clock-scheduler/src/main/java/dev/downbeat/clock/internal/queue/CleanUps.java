package dev.downbeat.clock.internal.queue;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SignalType;
import reactor.util.context.Context;

/**
 * Gives the owner what is thrown by code that runs as a stream ends. With no subscriber left to tell, Reactor logs or loses
 * it. Catching all that Reactor drops would also catch the second copy of a shared error that the game has handled.
 */
final class CleanUps {
    private CleanUps() {}

    @SuppressWarnings("unchecked")
    static Publisher<Object> of(Publisher<Object> operator, Blame blame) {
        if (!(OperatorFields.named("source", operator) instanceof Publisher<?> any)) {
            return operator;
        }
        Publisher<Object> source = (Publisher<Object>) any;
        if (OperatorFields.named("onFinally", operator) instanceof Consumer<?> call) {
            Consumer<SignalType> owned = end -> Blame.run(blame, () -> ((Consumer<SignalType>) call).accept(end));
            return Blame.unowned(() -> source instanceof Mono<Object> one
                    ? one.doFinally(owned)
                    : Flux.from(source).doFinally(owned));
        }
        if (OperatorFields.named("onCancelCall", operator) instanceof Runnable call) {
            Runnable owned = () -> Blame.run(blame, call);
            return Blame.unowned(() -> source instanceof Mono<Object> one
                    ? one.doOnCancel(owned)
                    : Flux.from(source).doOnCancel(owned));
        }
        Object after = OperatorFields.named("onAfterTerminateCall", operator);
        if (after instanceof BiConsumer<?, ?> call) {
            return Blame.unowned(() ->
                    Mono.from(source).doAfterTerminate(() -> Blame.run(blame, () -> call.accept(null, null))));
        }
        return after instanceof Runnable call
                ? Blame.unowned(() -> Flux.from(source).doAfterTerminate(() -> Blame.run(blame, call)))
                : operator;
    }

    /** A {@code using} can pass a failed clean-up on, unless it was cancelled. */
    static Publisher<Object> ofUsing(Publisher<Object> operator, Blame blame) {
        Context owned = Context.of(Blame.ON_ERROR_DROPPED, (Consumer<Throwable>) blame::fail);
        return operator instanceof Mono<Object> one
                ? one.contextWrite(owned)
                : Flux.from(operator).contextWrite(owned);
    }
}
