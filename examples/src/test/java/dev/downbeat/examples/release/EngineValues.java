package dev.downbeat.examples.release;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static java.time.Duration.ofMillis;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Grid;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Track;
import dev.downbeat.music.Transition;
import dev.downbeat.music.Voice;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Bump;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Ease;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Screen;
import dev.downbeat.world.Topic;
import dev.downbeat.world.Walls;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.value.Constants;
import dev.downbeat.world.internal.value.ValueJson;
import dev.downbeat.world.kit.Animation;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.kit.Cooldown;
import dev.downbeat.world.kit.Craft;
import dev.downbeat.world.kit.GridMover;
import dev.downbeat.world.kit.Jumper;
import dev.downbeat.world.kit.JumperSettings;
import dev.downbeat.world.kit.Lifetime;
import dev.downbeat.world.kit.Menu;
import dev.downbeat.world.kit.Platform;
import dev.downbeat.world.kit.Steering;
import dev.downbeat.world.kit.Tile;
import dev.downbeat.world.kit.TileMap;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.collection.CharSeq;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashMultimap;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Tree;
import io.vavr.control.Either;
import io.vavr.control.Option;
import io.vavr.control.Try;
import io.vavr.control.Validation;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** One or more of every value that a state can hold. */
public final class EngineValues {
    private static final Kind<Integer> ROCK = Kind.named("rock", 3).radius(20);
    private static final Kind<Void> SHIP = Kind.named("ship").hitbox(Hitbox.box(30, 20));
    private static final Topic<Integer> NEWS = Topic.named("news");
    private static final Hit<String> BLIP = Hit.on("8n", "blip");
    private static final BeatMap BEATS = BeatMap.of(
            List.of(100, 600, 1050, 1500, 2000, 2480, 3000, 3500).map(Duration::ofMillis),
            List.of(3, 1, 2, 3, 1, 2, 3, 4));
    private static final Tempo TEMPO = Tempo.of(100)
            .change(Fraction.of(2), 130)
            .ramp(Fraction.of(6), 90, ofMillis(700))
            .metre(2, 7, 8);

    private final Map<String, Object> values = new LinkedHashMap<>();

    private EngineValues() {}

    static final ValueJson<Object> JSON =
            ValueJson.ofAny("value", 0, new Constants(EngineValues.class, EngineValues.class.getClassLoader()));

    /** Prints the pins. */
    public static void main(String[] args) {
        pins().forEach(System.out::println);
    }

    /** For each value: the hash of a world that holds it, its name, and its JSON if it can be stored. */
    static Seq<String> pins() {
        return List.ofAll(all().entrySet())
                .map(value -> holding(value.getValue()).hash() + "\t" + value.getKey()
                        + Try.of(() -> "\t" + ValueJson.text(JSON.write(value.getValue()), false))
                                .getOrElse(""));
    }

    static Map<String, Object> all() {
        EngineValues all = new EngineValues();
        all.streams();
        all.clock();
        all.world();
        all.kit();
        all.music();
        all.libraries();
        return all.values;
    }

    static World<Object> holding(Object state) {
        return first(Game.of(state)::worlds);
    }

    private void streams() {
        values.put("Fraction 1", Fraction.of(1));
        values.put("Fraction 7/3", Fraction.of(7, 3));
        values.put("Rng", Rng.seeded(5).fork("map"));
        values.put("Dice", Rng.seeded(6).dice());
        values.put("Pattern", Pattern.parse("a [b c]"));
        values.put(
                "Onset",
                Pattern.parse("a [b c]").onsets(Fraction.ZERO, Fraction.ONE).last());
    }

    private void clock() {
        values.put("Tempo, planned", TEMPO);
        values.put("Tempo, of a track", BEATS.tempo());
        values.put("Tempo, looped", BEATS.loopedTempo(Duration.ofSeconds(4)));
        values.put("BeatMap", BEATS);
        values.put(
                "ClockSettings",
                ClockSettings.of(TEMPO).seed(4).latency(ofMillis(60)).startAt(ofMillis(9)));
        values.put("NoteValue", List.of(NoteValue.of("8n."), NoteValue.of("2m")));
        values.put("Grid", List.of(Grid.of("8t"), Grid.BEATS));
        values.put("Hit", BLIP);
        values.put("Strike", Strike.of(BLIP, "high", ofMillis(1040), ofMillis(1042), Duration.ZERO, TEMPO));
        values.put(
                "Strike, with no line", Strike.of(Hit.named("x"), null, ofMillis(5), ofMillis(8), ofMillis(1), TEMPO));
        values.put("Beat", first(clock -> clock.every("8n").skip(11)));
        values.put("Tick", first(clock -> clock.ticks().skip(11)));
        values.put("Cue", first(clock -> clock.loop("a b:2 c").skip(4)));
        values.put("Judged", first(clock -> clock.after(ofMillis(640)).flux().transform(clock.judge("4n"))));
    }

    private void world() {
        Rules<Object> rules = Rules.empty()
                .start(world ->
                        world.spawn(SHIP.at(300, 300)).spawn(ROCK.at(200, 310).moving(400, -5)))
                .update(ROCK, (rock, step) -> rock.turn(0.01))
                .rule("hit", on -> on.collisions(ROCK, SHIP), (world, hit) -> world.state(old -> hit));
        Game<Object> game = Game.<Object>of("start")
                .named("pins")
                .tempo(TEMPO)
                .size(800, 600)
                .and(rules)
                .hud(world -> Picture.dot())
                .bot(world -> List.of(FIRE));
        Inputs inputs = Inputs.script(List.of(Input.stick(Vec.of(0.5, 0.25)), Input.pointer(Vec.of(7, 9))))
                .hold(LEFT, ofMillis(10), ofMillis(900))
                .tap(FIRE, ofMillis(495));
        World<Object> start = first(clock -> game.worlds(clock, inputs));
        World<Object> later = first(clock -> game.worlds(clock, inputs).skip(61));
        values.put("World", later);
        values.put("Collision", later.state());
        values.put(
                "Entity",
                List.of(later.only(ROCK), later.only(SHIP), ROCK.with(8).spinning(2)));
        values.put("Kind", ROCK);
        values.put("Happening", start.happenings());
        values.put("InputState", later.input());
        values.put("Input", List.of(Input.press(FIRE).at(ofMillis(3)), Input.resize(640, 480)));
        values.put("Inputs", List.of(inputs, game.bot()));
        values.put("Control", FIRE);
        values.put("Tween", later.tween("2n", Ease.OUT));
        values.put("Ease", Ease.IN);
        values.put("Edges", Edges.KILL);
        values.put(
                "Burst",
                Burst.at(Vec.of(1, 2)).count(9).reach(40).colour(Colour.RED).lasting("8n"));
        values.put("Rules", rules);
        values.put("Game", game);
        values.put("Screen", Screen.of(game).with(start).with(later).calm());
        values.put("Vec", Vec.of(1.5, -2));
        values.put("Rect", Rect.of(1, 2, 3, 4));
        values.put("Hitbox", List.of(Hitbox.circle(4), Hitbox.box(60, 40)));
        values.put("Colour", Colour.ORANGE);
        values.put("Align", Align.LEFT);
        values.put(
                "Picture",
                Picture.group(
                        Picture.circle(3).colour(Colour.RED).at(1, 2),
                        Picture.polygon(0, 0, 4, 0, 0, 3).filled(),
                        Picture.text("hi", 9).glow(2)));
        values.put("Gradient", Gradient.linear(Vec.ZERO, Vec.of(1, 2)).stop(0, Colour.RED));
        values.put("Font", Font.BUILT_IN);
        values.put("Topic", NEWS);
        values.put("Animation", Animation.of(Picture.dot(), ofMillis(80)));
        values.put("Menu", Menu.<Integer>titled("PICK").item("one", 1));
        values.put("Sprite", Sprite.of(1, 1, new int[] {5}));
    }

    private void kit() {
        Platform floor = Platform.solid(Rect.of(0, 100, 500, 20));
        Tile wall = Tile.of('#', "solid", "grey").draw(Picture.dot());
        values.put("Cell", Cell.of(3, 4));
        values.put("Cooldown", Cooldown.of(ofMillis(300)).trigger().step(0.1));
        values.put("Lifetime", Lifetime.of(ofMillis(700)).step(0.1));
        values.put("Craft", new Craft(Vec.of(1, 2), Vec.of(3, 4), 5));
        values.put(
                "GridMover",
                GridMover.at(Cell.of(1, 2)).tilesPerSecond(5).move(2, 0).step(0.05));
        values.put("JumperSettings", JumperSettings.DEFAULT);
        values.put(
                "Jumper",
                Jumper.at(Rect.of(10, 70, 20, 30))
                        .step(0.1, List.of(floor))
                        .walk(-1)
                        .jump()
                        .impulse(Vec.of(30, -4))
                        .step(0.01, List.of(floor)));
        values.put("Platform", Platform.oneWay(Rect.of(1, 2, 3, 4)).moving(Vec.of(5, 6)));
        Platform ramp = Platform.solid(List.of(Vec.of(0, 9), Vec.of(20, 0), Vec.of(20, 9)));
        values.put("Walls", Walls.of(List.of(floor, ramp)));
        values.put("Bump", new Bump<>(ROCK.at(1, 2), Vec.of(0, -1), ofMillis(7)));
        values.put("Steering", Steering.DEFAULT.drag(0.5).topSpeed(90).facingOffset(1));
        values.put("Tile", wall);
        values.put(
                "TileMap",
                TileMap.of(16, wall, Tile.of('o')).layer("ground", "#..\n###").layer("items", ".o.\n..."));
    }

    private void music() {
        Audio audio = Audio.of(new float[] {0, 0.5f, -0.25f}, new float[] {1, 0, 0.125f});
        Voice voice = Voice.saw()
                .plus(Voice.noise().gain(0.2).highPass(900))
                .attack(ofMillis(4))
                .decay(ofMillis(90), 0.3)
                .sweep(-3, ofMillis(50))
                .lowPass(2000);
        Layer<Object> layer = Layer.of("0 2").voice("bass").gain(0.5).octave(2).length("8n");
        Transition transition = Transition.on("1m").crossFade("2n").stinger(Note.of("boom"));
        values.put("Note", Note.of("blip"));
        values.put(
                "Note, with all set",
                Note.of("blip").degree(2).gain(0.5).pan(-1).size(2).length("8n"));
        values.put(
                "Note, placed",
                Note.of("lead", voice).pitch(61).length(ofMillis(80)).at(ofMillis(5)));
        values.put("Voice", voice);
        values.put("Voice, of audio", Voice.of(audio));
        values.put("Audio", audio);
        values.put("Track", Track.of(audio, BEATS).gain(0.5));
        values.put("Layer", layer);
        values.put("Transition", transition);
        values.put("Score", Score.in("c:minor").layer("bass", layer).sound(BLIP, () -> Note.of("blip")));
    }

    private void libraries() {
        Lazy<Integer> evaluated = Lazy.of(() -> 4);
        values.put("Lazy", List.of(Lazy.of(() -> 3), evaluated, evaluated.get()));
        values.put("Tuple", List.of(Tuple.of(1), Tuple.of(1, "b"), Tuple.of(1, 2, 3, 4, 5, 6, 7, 8)));
        values.put("Option", List.of(Option.none(), Option.some(2)));
        values.put("Either", List.of(Either.left("no"), Either.right(2)));
        values.put("Try", List.of(Try.success(1), Try.failure(new IllegalStateException("no"))));
        values.put("Validation", List.of(Validation.valid(1), Validation.invalid("no")));
        values.put(
                "Vavr maps",
                List.of(HashMap.of("a", 1, "b", 2), HashMultimap.withSeq().of(1, 2, 1, 3)));
        values.put("Vavr others", List.of(HashSet.of(1, 2), CharSeq.of("abc"), Tree.of(1, 2, 3)));
        values.put("JDK collections", java.util.List.of(Map.of("a", 1.5), java.util.Set.of('c'), Optional.of(2f)));
        values.put("JDK others", List.of(new int[][] {{1}, {2, 3}}, new UUID(1, 2), LocalDate.of(2020, 1, 2), true));
    }

    private static <T> T first(Function<BeatClock, Publisher<T>> stream) {
        BeatClock clock = BeatClock.manual(TEMPO);
        ArrayList<T> seen = new ArrayList<>();
        Flux.from(stream.apply(clock)).next().subscribe(seen::add);
        while (seen.isEmpty() && clock.bar() < 8) {
            clock.step(ofMillis(100));
        }
        return seen.get(0);
    }
}
