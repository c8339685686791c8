package dev.downbeat.music.internal.mixing;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.note.Route;
import dev.downbeat.music.internal.note.Route.BusId;
import dev.downbeat.music.internal.synthesis.MixBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** A mixer's buses. Each is made when a note is first sent to it, and dropped when its last tail has died. */
final class BusRack {
    /** A bus comes before the one that it feeds, and otherwise the order must only be the same every time. */
    private static final Comparator<BusChannel> IN_TURN =
            Comparator.<BusChannel>comparingInt(bus -> -bus.depth).thenComparing(bus -> bus.id.name());

    private final ArrayList<BusChannel> inTurn = new ArrayList<>();
    private final HashMap<BusId, BusChannel> byId = new HashMap<>();
    private final Map<String, Tap> tapsByName;
    private final Tap[] taps;

    BusRack(Map<String, Tap> taps) {
        tapsByName = taps;
        this.taps = taps.values().toArray(new Tap[0]);
    }

    /** The first bus on a note's route, which is kept until the note releases it. */
    BusChannel retain(Route route, long noteTime) {
        BusChannel bus = find(route, noteTime);
        bus.retain();
        return bus;
    }

    boolean isEmpty() {
        return inTurn.isEmpty();
    }

    void moveOn() {
        for (int i = 0; i < inTurn.size(); i++) {
            inTurn.get(i).moveOn();
        }
    }

    /** Adds every bus's slice from a frame on to the bus that it feeds, or else to the output. */
    void addSlice(MixBuffer output, long frame) {
        long from = Frames.nanosOf((double) frame);
        long to = Frames.nanosOf((double) (frame + Frames.SLICE));
        for (int i = 0; i < inTurn.size(); i++) {
            BusChannel bus = inTurn.get(i);
            BusChannel ducker = bus.duckedBy == null ? null : byId.get(bus.duckedBy);
            bus.addSlice(bus.into == null ? output : bus.into.input, from, to, ducker == null ? 0 : ducker.lastPeak());
            if (bus.isSpent()) {
                drop(i--);
            }
        }
        for (Tap tap : taps) {
            tap.keep(frame);
        }
    }

    private BusChannel find(Route route, long noteTime) {
        BusChannel into = route.into() == null ? null : find(route.into(), noteTime);
        BusChannel bus = byId.get(route.bus());
        if (bus == null) {
            bus = new BusChannel(route, into, tapsByName.get(route.bus().name()));
            byId.put(bus.id, bus);
            inTurn.add(bus);
            inTurn.sort(IN_TURN);
            if (into != null) {
                into.retain();
            }
        }
        bus.follow(route, noteTime);
        return bus;
    }

    private void drop(int index) {
        BusChannel bus = inTurn.remove(index);
        byId.remove(bus.id);
        if (bus.into != null) {
            bus.into.release();
        }
    }
}
