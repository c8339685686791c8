package dev.downbeat.music.internal.midi;

import static dev.downbeat.music.internal.midi.Controllers.AT_REST;

import dev.downbeat.music.internal.midi.Part.Stroke;
import dev.downbeat.music.internal.soundfont.Preset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Takes one channel's events in order, and writes down its part. */
final class Channel {
    private static final int KEYS = 128;
    private static final int DOWN = 64;
    private static final int UP = -1;

    boolean isDrums;
    int bank;

    private final Performance.Band band;
    private final boolean startsAsDrums;
    private final int[] values = AT_REST.clone();
    private final List<Stroke> strokes = new ArrayList<>();
    private final List<Part.Change> changes = new ArrayList<>();

    /** For each key, the stroke that it holds down, and whether the middle pedal has caught it. */
    private final int[] down = new int[KEYS];

    private final boolean[] caught = new boolean[KEYS];

    /** The strokes that only a pedal holds. */
    private final List<Integer> pedalled = new ArrayList<>();

    private boolean registered = true;
    private int playedBank;
    private int program;
    private long tick;

    Channel(Performance.Band band, boolean startsAsDrums) {
        this.band = band;
        this.startsAsDrums = startsAsDrums;
        Arrays.fill(down, UP);
        reset(0);
    }

    void take(MidiFile.Event event) {
        tick = event.tick();
        switch (event.command()) {
            case MidiFile.NOTE_ON -> strike(event.first(), event.second());
            case MidiFile.NOTE_OFF -> lift(event.first());
            case MidiFile.CONTROLLER -> control(event.first(), event.second());
            case MidiFile.PROGRAM -> choose(event.first());
            case MidiFile.PRESSURE -> set(Controllers.PRESSURE, event.first());
            case MidiFile.KEY_PRESSURE ->
                changes.add(new Part.Change(tick, Controllers.KEY_PRESSURE + event.first(), event.second()));
            case MidiFile.WHEEL -> set(Controllers.WHEEL, event.second() << 7 | event.first());
            default -> {}
        }
    }

    /** A bank counts from the next choice of a program. */
    void choose(int chosen) {
        playedBank = isDrums ? Preset.DRUMS : bank;
        program = chosen;
    }

    void reset(long now) {
        letGo(now);
        for (int place = 0; place < values.length; place++) {
            set(place, AT_REST[place]);
        }
        isDrums = startsAsDrums;
        bank = 0;
        choose(0);
    }

    Part finish(int resolution, long end) {
        letGo(end);
        return new Part(resolution, 0, strokes, changes);
    }

    /** A key that is struck again is lifted first. With portamento on, a note slides from one that is still down. */
    private void strike(int key, int velocity) {
        lift(key);
        int last = strokes.isEmpty() ? key : strokes.get(strokes.size() - 1).key();
        int from = values[Controllers.SLIDES] >= DOWN && down[last] != UP ? last : key;
        band.play(playedBank, program, key, velocity).forEach(instrument -> {
            down[key] = strokes.size();
            strokes.add(new Stroke(tick, tick, key, from, velocity, instrument, changes.size()));
        });
    }

    private void lift(int key) {
        if (down[key] != UP && (values[Controllers.SUSTAIN] >= DOWN || caught[key])) {
            pedalled.add(down[key]);
        } else if (down[key] != UP) {
            end(down[key]);
        }
        down[key] = UP;
    }

    private void control(int controller, int value) {
        switch (controller) {
            case Controllers.SILENCE -> {
                letGo(tick);
                changes.add(new Part.Change(tick, controller, 1));
            }
            case Controllers.RESET -> {
                for (int place = 0; place < values.length; place++) {
                    set(place, Controllers.isReset(place) ? AT_REST[place] : values[place]);
                }
            }
            case Controllers.NOTES_OFF -> liftAll();
            default -> set(controller, value);
        }
        if (controller >= Controllers.FINE_UNREGISTERED && controller <= Controllers.PARAMETER) {
            registered = controller >= Controllers.FINE_PARAMETER;
            values[Controllers.FINE_DATA] = 0;
        } else if ((controller == Controllers.DATA || controller == Controllers.FINE_DATA) && registered) {
            setParameter(values[Controllers.DATA], values[Controllers.FINE_DATA]);
        }
    }

    private void setParameter(int coarse, int fine) {
        switch (values[Controllers.PARAMETER] << 7 | values[Controllers.FINE_PARAMETER]) {
            case 0 -> set(Controllers.WHEEL_CENTS, 100 * coarse + fine);
            case 1 -> set(Controllers.FINE_CENTS, Math.round(((coarse << 7 | fine) - 8192) / 81.92f));
            case 2 -> set(Controllers.COARSE_CENTS, 100 * (coarse - 64));
            default -> {}
        }
    }

    private void set(int place, int value) {
        boolean moved = values[place] >= DOWN != value >= DOWN;
        if (values[place] != value && (place >= Controllers.PRESSURE || Controllers.isContinuous(place))) {
            changes.add(new Part.Change(tick, place, value));
        }
        values[place] = value;
        if (moved && place == Controllers.SOSTENUTO) {
            for (int key = 0; key < KEYS; key++) {
                caught[key] = value >= DOWN && down[key] != UP;
            }
        }
        if (moved
                && (place == Controllers.SOSTENUTO || place == Controllers.SUSTAIN)
                && values[Controllers.SUSTAIN] < DOWN) {
            pedalled.forEach(this::end);
            pedalled.removeIf(stroke -> !caught[strokes.get(stroke).key()]);
        }
    }

    private void liftAll() {
        for (int key = 0; key < KEYS; key++) {
            lift(key);
        }
    }

    /** Ends every note, whatever the pedals. */
    private void letGo(long now) {
        tick = now;
        liftAll();
        pedalled.forEach(this::end);
        pedalled.clear();
    }

    private void end(int stroke) {
        Stroke open = strokes.get(stroke);
        strokes.set(
                stroke,
                new Stroke(
                        open.start(),
                        tick,
                        open.key(),
                        open.from(),
                        open.velocity(),
                        open.instrument(),
                        open.changes()));
    }
}
