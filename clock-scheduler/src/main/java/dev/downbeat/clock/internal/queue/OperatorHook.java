package dev.downbeat.clock.internal.queue;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Scheduler;
import reactor.util.retry.Retry;
import reactor.util.retry.RetryBackoffSpec;

/**
 * Sees each operator that a rule's stream is built from. Reactor's defaults suit a server: the wall clock, random jitter,
 * limits on {@code flatMap} and {@code groupBy}, hash order, and errors that are only logged. In a game each would give a
 * wrong result in silence, so it is mended or refused. Outside a rule, nothing changes.
 */
final class OperatorHook {
    private OperatorHook() {}

    static Publisher<Object> assembled(Publisher<Object> operator) {
        Blame blame = Blame.current();
        if (blame == null) {
            return operator;
        }
        IllegalStateException mistake = mistakeIn(operator);
        if (mistake != null) {
            blame.fail(mistake);
            return operator;
        }
        return switch (operator.getClass().getName()) {
            case "reactor.core.publisher.FluxFlatMap" -> WideFlatMap.of(operator, false, blame);
            case "reactor.core.publisher.FluxMergeSequential" -> WideFlatMap.of(operator, true, blame);
            case "reactor.core.publisher.FluxGroupBy" -> OrderedGroups.of((Flux<Object>) operator, blame);
            case "reactor.core.publisher.FluxUsing", "reactor.core.publisher.MonoUsing" ->
                CleanUps.ofUsing(operator, blame);
            default -> CleanUps.of(operator, blame);
        };
    }

    private static @Nullable IllegalStateException mistakeIn(Object operator) {
        Scheduler scheduler = OperatorFields.ofType(Scheduler.class, operator);
        Object helper = OperatorFields.ofType(Function.class, operator);
        if (OperatorFields.ofType(Retry.class, operator) instanceof RetryBackoffSpec backoff) {
            helper = backoff;
            scheduler = backoff.backoffSchedulerSupplier.get();
        } else if (scheduler == null && helper != null && helper.getClass().isSynthetic()) {
            // timestamp() is a map, whose function holds the scheduler.
            scheduler = OperatorFields.ofType(Scheduler.class, helper);
        }
        if (helper != null && OperatorFields.named("jitterFactor", helper) instanceof Double jitter && jitter != 0) {
            return new IllegalStateException("it waits with a random jitter, which no replay can repeat; "
                    + "write Retry.backoff(n, d).jitter(0).scheduler(on.clock())");
        }
        return scheduler != null && isAnotherClock(scheduler, operator) ? Blame.usedAnotherScheduler(operator) : null;
    }

    /** A scheduler of the game's own may well wrap the clock. The immediate one is only a placeholder in some. */
    private static boolean isAnotherClock(Scheduler scheduler, Object operator) {
        return OperatorFields.isReactors(scheduler.getClass())
                && !(scheduler.getClass().getName().endsWith(".ImmediateScheduler")
                        && operator.getClass().getName().matches(".*((Publish|Subscribe|Cancel)On|CacheTime).*"));
    }
}
