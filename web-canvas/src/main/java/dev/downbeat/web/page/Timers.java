package dev.downbeat.web.page;

import java.util.PriorityQueue;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.workers.MessagePort;

/** All that is to be done later, in order. A browser's own timers are too coarse to give one to each task. */
public final class Timers {
    private static final long LAST_NANOS = 400_000_000;
    private static final PriorityQueue<Task> WAITING = new PriorityQueue<>();

    /** For what is due at once, since a timer may wait for 4 ms at least. */
    private static final MessageChannel BELL = new MessageChannel();

    private static long tasks;
    private static long alarmAt = Long.MAX_VALUE;
    private static int alarm;
    private static long eventAt = -1;
    private static boolean ringing;
    private static boolean stopped;

    static {
        BELL.getPort1().onMessage(rung -> {
            ringing = false;
            wake();
        });
        BELL.getPort1().start();
    }

    @JSClass(name = "MessageChannel")
    static final class MessageChannel implements JSObject {
        @JSProperty
        native MessagePort getPort1();

        @JSProperty
        native MessagePort getPort2();
    }

    private record Task(long due, long order, Runnable work) implements Comparable<Task> {
        @Override
        public int compareTo(Task other) {
            return due != other.due ? Long.compare(due, other.due) : Long.compare(order, other.order);
        }
    }

    private Timers() {}

    /** What these tasks ask for waits its turn behind the page's events. */
    public static void runWhatIsDue() {
        long now = System.nanoTime();
        long last = tasks;
        try {
            while (!stopped && !WAITING.isEmpty() && WAITING.peek().due <= now && WAITING.peek().order < last) {
                WAITING.remove().work.run();
            }
        } finally {
            setAlarm();
        }
    }

    static void after(long nanos, Runnable work) {
        WAITING.add(new Task(System.nanoTime() + nanos, tasks++, work));
        setAlarm();
    }

    /** While an event is being heard, it is the time at which that happened, which may be a frame ago. */
    static long now() {
        return eventAt < 0 ? System.nanoTime() : eventAt;
    }

    static void hear(double eventMillis, Runnable work) {
        eventAt = Math.min(System.nanoTime(), (long) (eventMillis * 1e6));
        try {
            work.run();
        } finally {
            eventAt = -1;
        }
        runWhatIsDue();
    }

    /** A page that is being left gets no more events, and has a moment in which to store its run. */
    static void runUntilStopped() {
        for (long start = System.nanoTime(); !stopped && System.nanoTime() - start < LAST_NANOS; ) {
            runWhatIsDue();
        }
    }

    static void stop() {
        runWhatIsDue();
        stopped = true;
    }

    private static void setAlarm() {
        if (stopped || WAITING.isEmpty() || WAITING.peek().due >= alarmAt) {
            return;
        }
        Window.clearTimeout(alarm);
        alarmAt = WAITING.peek().due;
        double millis = Math.ceil((double) (alarmAt - System.nanoTime()) / 1e6);
        if (millis > 0) {
            alarm = Window.setTimeout(Timers::wake, millis);
        } else if (!ringing) {
            ringing = true;
            BELL.getPort2().postMessage(null);
        }
    }

    private static void wake() {
        alarmAt = Long.MAX_VALUE;
        runWhatIsDue();
    }
}
