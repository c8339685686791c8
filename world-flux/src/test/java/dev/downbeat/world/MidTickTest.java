package dev.downbeat.world;

import static dev.downbeat.world.Run.diary;
import static dev.downbeat.world.Run.note;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

/** At ten ticks a second, a chapter that begins at 130 ms has much of its tick still to come. */
class MidTickTest {
    private static final Kind<Void> SPARK = Kind.named("spark").lifetime(ofMillis(160));
    private static final Kind<Void> DOT = Kind.named("dot").radius(1).edges(Edges.FREE);
    private static final Kind<Void> POST = Kind.named("post").radius(1).edges(Edges.FREE);
    private static final Game<List<String>> PAGES =
            diary().chapters(state -> state.contains("page")).rule("page", on -> on.messages("page"), Run::note);
    private static final Inputs PAGE =
            Inputs.script(List.of(Input.message("page", "page").at(ofMillis(130))));

    private static Run<List<String>> run(Game<List<String>> game, Inputs inputs) {
        return new Run<>(game, inputs, ClockSettings.of(game.tempo()).tickRate(10));
    }

    private static World<List<String>> resumed(Game<List<String>> game, World<List<String>> world, Inputs inputs) {
        Chapter<List<String>> chapter = world.chapter().get();
        return new Run<>(game.from(chapter), inputs, chapter.clock()).after(0);
    }

    private static long millis(World<?> world) {
        return world.time().minus(world.late()).plusNanos(1000).toMillis();
    }

    @Test
    void inputAndDeathsLaterInTheTickStillComeOnceAndOnTime() {
        Game<List<String>> game = PAGES.start(world -> world.spawn(SPARK.at(9, 9)))
                .rule("fire", on -> on.pressed(FIRE), (world, press) -> note(world, "fire " + millis(world)))
                .rule("end", on -> on.deaths(SPARK), (world, dead) -> note(world, "end " + millis(world)));
        Inputs inputs = PAGE.hold(FIRE, ofMillis(150), ofMillis(170)).tap(FIRE, ofMillis(200));
        World<List<String>> unbroken = run(game, inputs).after(200);

        assertThat(unbroken.state()).containsExactly("page", "fire 150", "end 160", "fire 200");
        assertThat(resumed(game, unbroken, inputs).state()).isEqualTo(unbroken.state());
    }

    @Test
    void anEditedGameDropsOnlyTheWaitingInputOfControlsThatItHasLost() {
        Inputs inputs = PAGE.hold(LEFT, ofMillis(140), ofMillis(145))
                .tap(FIRE, ofMillis(150))
                .and(Inputs.script(List.of(
                        Input.stick(Vec.of(0.5, 0)).at(ofMillis(160)),
                        Input.message("word", "hello").at(ofMillis(170)))));
        Game<List<String>> edited = PAGES.controls(FIRE)
                .rule("fire", on -> on.pressed(FIRE), (world, press) -> note(world, "fire"))
                .rule("stick", on -> on.stick().skip(1), (world, tilt) -> note(world, tilt.x()))
                .rule("word", on -> on.messages("word"), Run::note);

        assertThat(resumed(edited, run(PAGES, inputs).after(200), inputs).state())
                .containsExactly("page", "fire", "0.5", "hello");
    }

    @Test
    void aFieldThatFollowsTheWindowKeepsItsSizeAndAFixedOneTakesTheNewGames() {
        Inputs inputs = PAGE.and(Inputs.script(List.of(Input.resize(1000, 1000).at(ofMillis(5)))));
        World<List<String>> square = run(PAGES, inputs).after(200);

        assertThat(resumed(PAGES, square, inputs).size())
                .isEqualTo(square.size())
                .isNotEqualTo(PAGES.size());
        assertThat(resumed(PAGES.size(300, 200), square, inputs).size()).isEqualTo(Vec.of(300, 200));
    }

    @Test
    void theScoreIsToldTheStateOfTheSnapshotBeforeTheChapter() {
        Game<List<String>> game = PAGES.rule(
                "early",
                on -> on.after(ofMillis(50)).filter(any -> on.time().toMillis() < 99),
                (world, time) -> note(world, "early"));
        World<List<String>> unbroken = run(game, PAGE).after(200);

        assertThat(unbroken.stateBeforeChapter()).containsExactly(List.of("early"));
        assertThat(resumed(game, unbroken, PAGE).stateBeforeChapter()).containsExactly(List.of("early"));
    }

    @Test
    void whatIsSetDownWithinATickMeetsOnlyWhatComesAfterIt() {
        Game<List<String>> game = diary().start(
                        world -> world.spawn(DOT.at(0, 0).moving(1000, 0)))
                .rule(
                        "posts",
                        on -> on.messages("page"),
                        (world, text) -> world.spawn(List.of(POST.at(112, 0), POST.at(182, 0))))
                .rule(
                        "met",
                        on -> on.collisions(DOT, POST),
                        (world, c) -> note(world, c.second().x() + " at " + millis(world)));

        assertThat(run(game, PAGE).after(200).state()).containsExactly("182.0 at 180");
    }

    @Test
    void ofTwoContactsAtOneInstantTheSecondSeesWhatTheFirstDid() {
        Game<List<String>> game = diary().start(
                        world -> world.spawn(List.of(DOT.at(0, 0).moving(1000, 0), POST.at(50, 1), POST.at(50, -1))))
                .rule(
                        "met",
                        on -> on.collisions(DOT, POST)
                                .map(c -> on.world().state().size()),
                        Run::note);

        assertThat(run(game, Inputs.script()).after(100).state()).containsExactly("0", "1");
    }

    @Test
    void aLifeThatIsLengthenedWithinItsLastTickEndsAtItsNewTime() {
        Game<List<String>> game = diary().start(world -> world.spawn(SPARK.at(9, 9)))
                .rule(
                        "more",
                        on -> on.messages("page"),
                        (world, text) -> world.update(SPARK, it -> it.lifetime(ofMillis(185))))
                .rule("end", on -> on.deaths(SPARK), (world, dead) -> note(world, millis(world)));

        assertThat(run(game, PAGE).after(200).state()).containsExactly("185");
    }

    @Test
    void aSceneEndsBeforeItsSuccessorStartsOnTheSameLine() {
        ArrayList<String> order = new ArrayList<>();
        Game<List<String>> game = diary().rule("page", on -> on.messages("page"), Run::note)
                .during(
                        state -> state.contains("page"),
                        "1m",
                        Rules.<List<String>>empty().start(world -> {
                            order.add("new");
                            return world;
                        }))
                .during(
                        List::isEmpty,
                        "1m",
                        Rules.<List<String>>empty()
                                .rule("old", on -> Flux.never().doOnCancel(() -> order.add("old")), Run::note));

        run(game, PAGE).after(2000);

        assertThat(order).containsExactly("old", "new");
    }

    @Test
    void aFailureInAScenesTestOrInWhatDividesTheChaptersIsNamed() {
        Game<List<String>> scene = diary().during(state -> state.head().isEmpty(), Rules.empty());

        assertThat(Run.of(scene).failureWithin(9)).hasMessageContaining("a scene's test");
        assertThat(Run.of(diary().chapters(List::head)).failureWithin(9))
                .hasMessageContaining("what divides the chapters");
    }

    @Test
    void twoScriptsOfOneEntityRollDifferentDice() {
        Rules<List<String>> rolling = Rules.<List<String>>empty()
                .script(
                        DOT,
                        (me, on) -> Flux.just(
                                me.change((world, it) -> note(world, me.dice().between(0, 1_000_000)))));
        Game<List<String>> game =
                diary().start(world -> world.spawn(DOT.at(0, 0))).and(rolling).and(rolling);

        assertThat(Run.of(game).after(20).state()).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aSpliceTakesOverTheTempoOnItsBar() {
        Game<List<String>> game = diary().start(world -> world.splice(Splice.at(1, Tempo.of(60))))
                .rule("bars", On::bars, (world, bar) -> note(world, millis(world)));

        assertThat(run(game, Inputs.script()).after(6000).state()).containsExactly("0", "1920", "5920");
    }

    @Test
    void goingBackToACheckpointEndsTheStreamsOfThoseBornSince() {
        AtomicReference<World<List<String>>> checkpoint = new AtomicReference<>();
        AtomicInteger ended = new AtomicInteger();
        Game<List<String>> game = diary().rule("keep", on -> on.after(ofMillis(10)), (world, time) -> {
                    checkpoint.set(world);
                    return world.spawn(DOT.at(0, 0));
                })
                .rule("back", on -> on.messages("page"), (world, text) -> checkpoint.get())
                .rule("life", on -> on.each(DOT, dot -> Flux.never().doOnCancel(ended::incrementAndGet)), Run::note);

        run(game, PAGE).after(200);

        assertThat(ended).hasValue(1);
    }
}
