package dev.downbeat.examples.duel;

import static java.time.Duration.ofMillis;

import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.music.Bus;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Midi;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Transition;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** How the music follows play: the band goes where the state's splice says, and grows with the players' streak. */
final class Soundtrack {
    /**
     * A track of every song, and the bus of that name.
     *
     * @param streak how many hits in a row bring it in
     */
    record Part(String name, int streak, Bus<State> effects) {
        boolean plays(State state) {
            return state.stage() != Stage.FIGHT || state.tally().streak() >= streak;
        }
    }

    static final Seq<Part> PARTS = Array.of(
            new Part("drums", 0, Bus.<State>plain().reverb(0.14, ofMillis(900)).into("music")),
            new Part("bass", 0, Bus.<State>plain().into("music")),
            new Part("rhythm", 0, Bus.<State>plain().into("hall")),
            new Part("pad", 0, Bus.<State>plain().duckedBy("drums", 0.8, "8n").into("hall")),
            new Part("keys", 4, Bus.<State>plain().delay("8n.", 0.2, 0.35).into("hall")),
            new Part("tune", 12, Bus.<State>plain().delay("4n", 0.15, 0.3).into("hall")));

    private static final Score<State> STUDIO = Score.<State>in("a:minor")
            .bus(
                    "music",
                    Bus.<State>plain()
                            .gain(1.2)
                            .lowPass(state -> state.muffled() ? 450 : 20_000, "16n")
                            .duckedBy("effects", 0.8, "16n"))
            .bus("hall", Bus.plain().reverb(0.3, ofMillis(2_000)).into("music"))
            .bus("effects", Bus.plain().reverb(0.28, ofMillis(1_400)));

    static final Score<State> SCORE = PARTS.foldLeft(STUDIO, (score, part) -> score.bus(part.name, part.effects))
            .sections(Soundtrack::section, Transition.on("1m"))
            .section(Stage.FIGHT, music -> PARTS.foldLeft(music, Soundtrack::following))
            .section(Stage.TITLE, music -> looping(music, "title"))
            .section(Stage.ENDING, music -> looping(music, "finale"))
            // The boss is on the right, and the players on the left.
            .sound(Fight.CALL, attack -> Band.noteOf(attack).pan(0.35))
            .sound(Fight.ANSWER, attack -> Band.noteOf(attack).pan(-0.35))
            .sound(Fight.WOUND, () -> Note.of("boom").size(0.6).gain(0.6).pan(-0.3))
            .sound(Fight.WHIFF, () -> Note.of("hat").gain(0.9).pan(-0.35))
            .sound(Menus.MOVED, () -> Band.chime().pitch("e6").gain(0.3))
            .sound(Menus.CHOSEN, () -> Band.chime().pitch("a5").gain(0.6))
            .sound(Stages.WON, () -> Note.of("boom").gain(0.8))
            .sound(Stages.LOST, () -> Note.of("boom").size(1.5).gain(0.7));

    private Soundtrack() {}

    private static Stage section(State state) {
        return state.splice().isDefined() ? Stage.FIGHT : state.stage() == Stage.ENDING ? Stage.ENDING : Stage.TITLE;
    }

    private static Score<State> following(Score<State> music, Part part) {
        return music.layerFrom(
                part.name,
                state -> state.splice()
                        .map(splice -> Band.of(state.boss())
                                .part(part.name, splice)
                                .bus(part.name)
                                .<State>gain(now -> part.plays(now) ? 1 : 0, "2n"))
                        .getOrElse(Layer::silence));
    }

    private static Score<State> looping(Score<State> music, String name) {
        Lazy<Midi> song = Lazy.of(() -> Band.song(name));
        return PARTS.foldLeft(
                music,
                (score, part) -> score.layerFrom(
                        part.name,
                        state -> song.get()
                                .layer(song.get().channel(part.name))
                                .bus(part.name)
                                .fromTop()));
    }
}
