package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Strike;
import dev.downbeat.music.internal.note.Leash;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.score.ScorePart;
import dev.downbeat.music.internal.score.Sound;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Comparator;

/** The sounds that entities carry. Each loops on a bus of its own, which follows its carrier until that is gone. */
final class CarriedPlayer<S> {
    /** How often the carriers are asked where they are, and so how long each move takes. */
    private static final long POLL_NANOS = 25_000_000;

    /** Of each hit. More would cost voices, and add nothing that can be told apart. */
    private static final int MOST_HEARD = 8;

    /** One that is sounding keeps its place against one that is only a little louder. */
    private static final double LOYALTY = 1.25;

    private static final Duration FOR_EVER = Duration.ofDays(1);
    private static final long SHORTEST_LOOP_NANOS = 20_000_000;

    private final Booking booking;
    private final Routing<S> routing;
    private final OneShotPlayer<S> oneShots;
    private long lastPoll = Long.MIN_VALUE;

    // Read by whichever thread cancels the score.
    private volatile List<Playing> playing = List.empty();

    CarriedPlayer(Booking booking, Routing<S> routing, OneShotPlayer<S> oneShots) {
        this.booking = booking;
        this.routing = routing;
        this.oneShots = oneShots;
    }

    /** As with a hit, a change is heard as soon as it can be, and does not wait for the horizon. */
    void follow(Moment<S> moment, long now) {
        if (Math.floorDiv(now, POLL_NANOS) == lastPoll) {
            return;
        }
        lastPoll = Math.floorDiv(now, POLL_NANOS);
        Seq<Moment.Carried> all = moment.carried();
        if (all.isEmpty() && playing.isEmpty()) {
            return;
        }
        long heard = Math.max(0, now + booking.latency);
        List<Playing> next = all.filter(each -> each.hit().gain() > 0)
                .groupBy(Moment.Carried::hit)
                .values()
                .flatMap(crowd -> follow(crowd, heard))
                .toList();
        playing.filter(old -> !next.contains(old)).forEach(old -> old.leash.fadeFrom(heard));
        playing = next;
    }

    void book(S state, ArrangementPlayer.KeyAtTime<S> keys) {
        for (Playing each : playing) {
            try {
                each.loops.forEach(loop -> loop.book(each, state, keys));
            } catch (RuntimeException failure) {
                throw ScorePart.failed("hit", each.hit.name(), failure);
            }
        }
    }

    void stop() {
        playing.forEach(each -> each.leash.fadeFrom(booking.to));
    }

    /** A crowd together has no more power than its loudest would have at full level. */
    private Seq<Playing> follow(Seq<Moment.Carried> crowd, long heard) {
        Seq<Moment.Carried> loudest = crowd.size() <= MOST_HEARD ? crowd : loudestOf(crowd);
        double power = loudest.foldLeft(
                0.0, (sum, each) -> sum + each.hit().gain() * each.hit().gain());
        double share = Math.min(
                1, Math.max(1, loudest.map(each -> each.hit().gain()).max().get()) / Math.sqrt(power));
        return loudest.map(each -> {
            double gain = share * each.hit().gain();
            Playing sound = sounding(each).getOrElse(() -> new Playing(each, gain, heard));
            sound.bus.gain().moveTo(gain, heard, heard + POLL_NANOS);
            sound.bus.pan().moveTo(each.hit().pan(), heard, heard + POLL_NANOS);
            return sound;
        });
    }

    private Seq<Moment.Carried> loudestOf(Seq<Moment.Carried> crowd) {
        record Ranked(Moment.Carried carried, double claim) {}
        return crowd.map(each ->
                        new Ranked(each, each.hit().gain() * (sounding(each).isDefined() ? LOYALTY : 1)))
                .sorted(Comparator.comparingDouble(ranked -> -ranked.claim))
                .take(MOST_HEARD)
                .map(Ranked::carried);
    }

    private Option<Playing> sounding(Moment.Carried carried) {
        return playing.find(each -> each.carrier == carried.carrier() && each.hit.equals(carried.hit()));
    }

    private final class Playing {
        final long carrier;
        final Hit<Void> hit;
        final OwnBus bus;
        final Leash leash = new Leash();
        final Seq<Loop> loops;

        Playing(Moment.Carried carried, double gain, long from) {
            carrier = carried.carrier();
            hit = carried.hit().grace(Duration.ZERO);
            bus = new OwnBus(booking, gain, hit.pan());
            loops = oneShots.soundsOf(hit).map(sound -> new Loop(sound, from));
        }
    }

    /** One of a hit's sounds, which comes again on each line of the hit's grid or, with none, as soon as it ends. */
    private final class Loop {
        private final Sound<S> sound;
        private long notBefore;

        Loop(Sound<S> sound, long from) {
            this.sound = sound;
            notBefore = from;
        }

        void book(Playing owner, S state, ArrangementPlayer.KeyAtTime<S> keys) {
            while (notBefore < booking.to) {
                Option<Fraction> line = nextLine(owner.hit);
                long start = line.fold(() -> notBefore, booking::nanosOf);
                if (start >= booking.to) {
                    return;
                }
                Fraction top = line.getOrElse(() -> booking.positionAt(start));
                Fraction bar = booking.tempo.barLength(booking.tempo.barAt(top));
                notBefore = start + 1;
                for (Onset<NoteSpec> step : sound.notes(oneShots.reader(owner.hit.name()), null, state, booking.seed)) {
                    Fraction begin = top.plus(step.begin().times(bar));
                    Fraction end = step.length().signum() == 0
                            ? null
                            : top.plus(step.end().times(bar));
                    NoteSpec note = step.value().with(t -> {
                        t.layer = owner.hit.name();
                        t.effect = true;
                        t.leash = owner.leash;
                        t.length = line.isEmpty() && t.length == null ? FOR_EVER : t.length;
                    });
                    long at = line.isEmpty() ? start : booking.nanosOf(begin);
                    NoteSpec placed = booking.place(
                                    note, keys.at(at, state), at, booking.lengthOf(note, begin, end), List.empty())
                            .with(t -> {
                                t.route = routing.of(note, owner.bus::before);
                                t.patch = line.isEmpty() ? t.patch().looped() : t.patch;
                            });
                    booking.add(placed);
                    notBefore = line.isEmpty() ? Math.max(start + SHORTEST_LOOP_NANOS, again(placed)) : notBefore;
                }
            }
        }

        /** A phrase is a bar long. */
        private Option<Fraction> nextLine(Hit<Void> hit) {
            Duration from = Duration.ofNanos(notBefore);
            return List.of(hit)
                    .appendAll(Option.when(
                            sound instanceof Sound.Phrase,
                            () -> Hit.<Void>on("1m", "").grace(Duration.ZERO)))
                    .flatMap(each -> Strike.of(each, null, from, from, Duration.ZERO, booking.tempo)
                            .line())
                    .headOption();
        }

        private long again(NoteSpec placed) {
            return (placed.patch().isStruck() ? placed.end() : placed.time.plus(placed.heldFor())).toNanos();
        }
    }
}
