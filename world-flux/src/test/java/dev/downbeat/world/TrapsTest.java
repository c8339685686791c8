package dev.downbeat.world;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.clock.BeatClock;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;
import reactor.util.repeat.RepeatSpec;
import reactor.util.retry.Retry;

/** What would go wrong in silence either works, or ends the run with the rule's name and the cure. */
class TrapsTest {
    private static final Kind<Void> FOE = Kind.named("foe");
    private static final Duration WAIT = ofMillis(100);

    private interface When extends Function<On<Integer>, Publisher<?>> {}

    private static Game<Integer> counting(When when) {
        return Game.of(0)
                .bpm(110)
                .rule("count", on -> Flux.from(when.apply(on)), (world, event) -> world.state(count -> count + 1));
    }

    private static Named<When> named(String name, When when) {
        return Named.of(name, when);
    }

    static Stream<Named<When>> withoutTheClock() {
        return Stream.of(
                named("elapsed", on -> on.beats().elapsed()),
                named("timed", on -> on.beats().timed()),
                named("timestamp", on -> on.beats().timestamp()),
                named("timestamp of a Mono", on -> on.next("4n").timestamp()),
                named("replay", on -> on.beats().replay(WAIT).autoConnect()),
                named("cache", on -> on.next("4n").cache(WAIT)),
                named("sample", on -> on.beats().sample(WAIT)),
                named("sampleFirst", on -> on.beats().sampleFirst(WAIT)),
                named("timeout", on -> on.beats().timeout(ofSeconds(99))),
                named("bufferTimeout", on -> on.beats().bufferTimeout(2, WAIT)),
                named(
                        "inside flatMap",
                        on -> on.beats().flatMap(beat -> on.beats().elapsed())),
                named("fixedDelay", on -> on.beats().retryWhen(Retry.fixedDelay(3, WAIT))),
                named(
                        "backoff",
                        on -> on.beats().retryWhen(Retry.backoff(3, WAIT).scheduler(on.clock()))),
                named(
                        "repeat with jitter",
                        on -> on.next("4n")
                                .repeatWhen(RepeatSpec.times(2)
                                        .withFixedDelay(WAIT)
                                        .withScheduler(on.clock())
                                        .jitter(0.5))));
    }

    @ParameterizedTest
    @MethodSource("withoutTheClock")
    void anOperatorWithoutTheClockEndsTheRunUnderEveryTimeSource(When when) {
        Game<Integer> game = counting(when);

        assertThatThrownBy(() -> game.play(Inputs.script(), "1m").blockLast())
                .hasMessageStartingWith("rule \"count\"")
                .hasMessageContaining("on.clock()");
        StepVerifier.withVirtualTime(
                        () -> BeatClock.run(game.tempo(), game::worlds).then())
                .thenAwait(ofSeconds(1))
                .expectErrorSatisfies(failure -> assertThat(failure)
                        .hasMessageStartingWith("rule \"count\"")
                        .hasMessageContaining("on.clock()"))
                .verify(ofSeconds(20));
    }

    @Test
    void withTheClockTheyWork() {
        Game<Integer> game = counting(on -> on.beats()
                .elapsed(on.clock())
                .timestamp(on.clock())
                .retryWhen(Retry.backoff(3, WAIT).jitter(0).scheduler(on.clock()))
                .flatMap(beat -> Mono.just(beat).cache()));

        assertThat(game.play(Inputs.script(), "1m").blockLast().state()).isEqualTo(4);
    }

    @Test
    void flatMapRunsAsManyAsThereAre() {
        Game<Integer> game = counting(on -> Flux.merge(
                        on.spawns(FOE).flatMap(foe -> on.after("4n")),
                        Flux.range(0, 1000).flatMap(number -> on.after("4n")),
                        on.spawns(FOE).groupBy(Entity::id).flatMap(group -> group)))
                .start(world -> world.spawn(List.fill(700, FOE.at(0, 0))));

        assertThat(Run.of(game).after(550).state()).isEqualTo(2400);
    }

    @Test
    void aLimitThatWasChosenStaysAndSoDoesReactorsOutsideAGame() {
        Game<Integer> game = counting(on -> Flux.range(0, 1000).flatMap(number -> on.after("4n"), 300));
        assertThat(Run.of(game).after(550).state()).isEqualTo(300);

        AtomicInteger running = new AtomicInteger();
        Flux.range(0, 1000)
                .flatMap(number -> Flux.never().doOnSubscribe(it -> running.incrementAndGet()))
                .subscribe();
        assertThat(running).hasValue(256);
    }

    @Test
    void slowDemandStillHoldsBackASourceWithNoEnd() {
        Game<Integer> game = counting(
                on -> Flux.just(1).repeat().flatMap(one -> Flux.just(1, 2)).concatMap(number -> on.after("4n")));

        assertThat(Run.of(game).after(1100).state()).isEqualTo(2);
    }

    @Test
    void whatCannotBeWidenedIsRefused() {
        assertThat(Run.of(counting(on -> Flux.range(0, 256).flatMapSequential(number -> on.after("4n"))))
                        .after(550)
                        .state())
                .isEqualTo(256);
        assertThat(Run.of(counting(on -> Flux.range(0, 257).flatMapSequential(number -> on.after("4n"))))
                        .failureWithin(0))
                .hasMessageContainingAll("rule \"count\"", "more than 256", "flatMapSequential", "a limit of your own");
        assertThat(Run.of(counting(on -> Flux.just(1).repeat().flatMap(one -> Flux.never())))
                        .failureWithin(0))
                .hasMessageContainingAll("rule \"count\"", "more than 65536", "on.each");
    }

    @Test
    void theFlatMapWithThreeFunctionsRunsAsManyAsThereAre() {
        Game<Integer> game = counting(
                on -> Flux.range(0, 1000).flatMap(number -> on.after("4n"), Mono::error, () -> on.after("4n")));
        Game<Integer> chosen = counting(on -> Flux.range(0, 1000).flatMap(number -> on.after("4n"), 32));

        assertThat(Run.of(game).after(550).state()).isEqualTo(1001);
        assertThat(Run.of(chosen).after(550).state()).isEqualTo(32);
    }

    private static int countAfterABeat(When when) {
        return Run.of(counting(when)).after(550).state();
    }

    @Test
    void noGroupHoldsUpTheOthers() {
        Flux<Integer> many = Flux.range(0, 600);

        assertThat(countAfterABeat(on -> many.groupBy(n -> n % 3).concatMap(group -> group)))
                .isEqualTo(600);
        assertThat(countAfterABeat(on -> many.groupBy(n -> n < 500)
                        .flatMap(group -> group.key() ? group.concatMap(n -> on.after("1m")) : group)))
                .isEqualTo(100);
        assertThat(countAfterABeat(
                        on -> Flux.range(0, 70_000).groupBy(n -> n % 3).flatMap(Flux::next)))
                .isEqualTo(70_000);
        assertThat(countAfterABeat(on -> many.groupBy(n -> n % 3, 30).concatMap(group -> group)))
                .isLessThan(30);
    }

    @Test
    void groupsThatAreLeftBehindDoNotEndTheRun() {
        assertThat(countAfterABeat(on -> on.beats()
                        .concatMap(beat -> Flux.range(0, 40_000))
                        .groupBy(n -> n > 0)
                        .concatMap(group -> group)
                        .takeUntilOther(on.after("8n"))))
                .isEqualTo(1);
    }

    static Stream<Named<When>> refused() {
        return Stream.of(
                named("more than 256 streams", on -> Flux.range(0, 600).flatMapSequential(n -> on.after("4n"))),
                named("more than 65536 streams", on -> Flux.just(1).repeat().flatMap(one -> Flux.never())),
                named(
                        "waiting in the groups",
                        on -> Flux.just(1, 2).repeat().groupBy(n -> n).concatMap(Flux::count)),
                named(
                        "would block",
                        on -> on.beats().map(beat -> Mono.just(1).hide().blockOptional())));
    }

    @Test
    void noFallbackHidesARefusal() {
        refused()
                .forEach(each -> assertThat(Run.of(counting(on ->
                                        Flux.from(each.getPayload().apply(on)).onErrorComplete()))
                                .failureWithin(10))
                        .hasMessageContainingAll("rule \"count\"", each.getName()));
    }

    private static void boom() {
        throw new IllegalStateException("boom");
    }

    static Stream<Named<When>> failingCleanUps() {
        return Stream.of(
                named("doFinally", on -> on.beats().take(1).doFinally(end -> boom())),
                named("doFinally of a Mono", on -> on.after("8n").doFinally(end -> boom())),
                named(
                        "shared",
                        on -> on.beats().doFinally(end -> boom()).share().take(1)),
                named("doOnCancel", on -> on.beats().doOnCancel(() -> boom()).take(1)),
                named(
                        "doOnCancel of a Mono",
                        on -> on.beats().switchMap(beat -> on.after("1m").doOnCancel(() -> boom()))),
                named(
                        "in a flatMap",
                        on -> on.beats()
                                .flatMap(beat -> on.beats().doOnCancel(() -> boom()))
                                .take(1)),
                named("doAfterTerminate", on -> on.beats().take(1).doAfterTerminate(() -> boom())),
                named("doAfterTerminate of a Mono", on -> on.after("8n").doAfterTerminate(() -> boom())),
                named(
                        "using",
                        on -> Flux.using(() -> 1, one -> on.beats(), one -> boom())
                                .take(1)),
                named(
                        "using of a Mono",
                        on -> Mono.using(() -> 1, one -> on.after("1m"), one -> boom())
                                .takeUntilOther(on.after("8n"))));
    }

    @ParameterizedTest
    @MethodSource("failingCleanUps")
    void aCleanUpThatThrowsEndsTheRun(When when) {
        assertThat(Run.of(counting(when)).failureWithin(600)).hasMessageContainingAll("rule \"count\"", "boom");
    }

    @Test
    void soDoesOneThatThrowsAsItsSceneEnds() {
        Game<Integer> game = counting(on -> on.beats())
                .during(
                        count -> count == 1,
                        Rules.<Integer>empty()
                                .rule("brief", on -> on.bars().doOnCancel(() -> boom()), (world, bar) -> world));

        assertThat(Run.of(game).failureWithin(600)).hasMessageContainingAll("rule \"brief\"", "boom");
    }

    @Test
    void anErrorOfTheGamesOwnCanStillBeHandled() {
        assertThat(countAfterABeat(on -> on.after("8n")
                        .doOnNext(time -> boom())
                        .flux()
                        .publish(shared -> Flux.merge(shared, shared))
                        .onErrorReturn(WAIT)
                        .doFinally(end -> {})))
                .isEqualTo(1);
    }

    @Test
    void groupsCompleteInTheOrderInWhichTheyBegan() {
        List<Integer> keys = List.of(5, 900, 3, 64, 1);
        var together = Run.diary()
                .rule(
                        "all",
                        on -> Flux.fromIterable(keys)
                                .concatWith(on.after("4n").then(Mono.empty()))
                                .groupBy(key -> key)
                                .flatMap(group -> group.count().map(count -> group.key())),
                        Run::note);
        var inTurn = Run.diary()
                .rule(
                        "each",
                        on -> Flux.fromIterable(keys)
                                .groupBy(key -> key)
                                .concatMap(group -> group.count().map(count -> group.key())),
                        Run::note);

        assertThat(Run.of(together).after(600).state()).isEqualTo(keys.map(String::valueOf));
        assertThat(Run.of(inTurn).after(600).state()).isEqualTo(keys.map(String::valueOf));
    }

    private static final class Purse {
        int coins;
        transient int looks;
    }

    @SuppressWarnings("ArrayRecordComponent") // The mistake under test.
    private record Hero(String name, Purse purse, java.util.List<String> bag, int[] slots) {
        static Hero fresh() {
            return new Hero("Ann", new Purse(), new ArrayList<>(), new int[3000]);
        }
    }

    private static Throwable failureOfChanging(java.util.function.Consumer<Hero> change) {
        return Run.of(
                        Game.of(Hero.fresh())
                                .rule(
                                        "loot",
                                        on -> on.pressed(FIRE),
                                        (world, press) -> world.state(hero -> {
                                            change.accept(hero);
                                            return hero;
                                        })),
                        Inputs.script().tap(FIRE, "0:3"))
                .failureWithin(3000);
    }

    @Test
    void aStateThatIsChangedInPlaceEndsTheRunWithItsPath() {
        assertThat(failureOfChanging(hero -> hero.purse.coins++))
                .hasMessageStartingWith("rule \"loot\" failed at 0:3: state.purse was changed in place");
        assertThat(failureOfChanging(hero -> hero.bag.add("key")))
                .hasMessageContaining("state.bag was changed in place");
        assertThat(failureOfChanging(hero -> hero.slots[2999] = 1))
                .hasMessageContaining("state.slots was changed in place");
        assertThat(failureOfChanging(hero -> hero.purse.looks += hero.name.length()))
                .isNull();
    }

    @Test
    void soDoesAnEntitysDataOrAnEvent() {
        Kind<Purse> chest = Kind.named("chest", new Purse());
        Topic<Purse> found = Topic.named("found");
        Game<Integer> chests = Game.of(0)
                .start(world -> world.spawn(List.fill(50, () -> chest.with(new Purse()))))
                .rule(
                        "fill",
                        on -> on.at("0:1"),
                        (world, time) ->
                                world.state(count -> ++world.all(chest).get(31).data().coins));
        Game<Integer> events = Game.of(0)
                .start(world -> world.emit(found, new Purse()))
                .rule("fill", on -> on.events(found), (world, purse) -> world.state(count -> ++purse.coins));

        assertThat(Run.of(chests).failureWithin(1000)).hasMessageContaining("a chest's data was changed in place");
        assertThat(Run.of(events).failureWithin(1000)).hasMessageContaining("an event of found was changed in place");
    }
}
