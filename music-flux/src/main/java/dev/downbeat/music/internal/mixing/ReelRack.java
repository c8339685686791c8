package dev.downbeat.music.internal.mixing;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.note.ReelSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;

/** Mixes each reel in its own time, with buses of its own, until it has ended and its last echo has died. */
final class ReelRack {
    private final IdentityHashMap<ReelSpec, Mounted> byReel = new IdentityHashMap<>();
    private final ArrayList<Mounted> mounted = new ArrayList<>();
    private final float[] left = new float[Frames.SLICE];
    private final float[] right = new float[Frames.SLICE];
    private long lateInEnded;

    private record Mounted(ReelSpec reel, Mixdown mix) {}

    /** {@code frame} is the next that will be rendered. */
    void add(ReelSpec reel, NoteSpec note, long frame) {
        Mounted own = byReel.get(reel);
        if (own == null) {
            own = new Mounted(reel, new Mixdown(frame - Frames.of(Duration.ofNanos(reel.shift()))));
            byReel.put(reel, own);
            mounted.add(own);
        }
        own.mix.add(note.with(plain -> plain.reel = null));
    }

    void addTo(float[] outLeft, float[] outRight, int frames, double music, double effects) {
        for (int i = mounted.size() - 1; i >= 0; i--) {
            Mounted each = mounted.get(i);
            each.mix.volume(music, effects);
            for (int done = 0; done < frames; done += Frames.SLICE) {
                int count = Math.min(Frames.SLICE, frames - done);
                each.mix.render(left, right, count);
                add(left, outLeft, done, count);
                add(right, outRight, done, count);
            }
            if (Frames.nanosOf((double) each.mix.frame()) > each.reel.until()) {
                each.mix.dropRecordings();
                if (each.mix.isSilent()) {
                    lateInEnded += each.mix.lateNotes();
                    byReel.remove(mounted.remove(i).reel);
                }
            }
        }
    }

    long lateNotes() {
        long late = lateInEnded;
        for (int i = 0; i < mounted.size(); i++) {
            late += mounted.get(i).mix.lateNotes();
        }
        return late;
    }

    /** Each reel has its own limiter, so only a loud tail under a loud start can reach full scale. */
    private static void add(float[] from, float[] to, int at, int count) {
        for (int i = 0; i < count; i++) {
            to[at + i] = Math.max(-1, Math.min(1, to[at + i] + from[i]));
        }
    }
}
