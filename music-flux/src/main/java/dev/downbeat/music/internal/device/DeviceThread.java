package dev.downbeat.music.internal.device;

/** Runs a connection on a thread that is ready to keep time. */
final class DeviceThread {
    static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private DeviceThread() {}

    @SuppressWarnings("ThreadPriorityCheck") // Only a hint, which Windows and macOS take.
    static void start(Connection connection) {
        Thread thread = daemon("downbeat-speaker", () -> {
            Thread timer = daemon("downbeat-timer", DeviceThread::holdTheTimerFine);
            if (WINDOWS) {
                timer.start();
            }
            try {
                WarmUp.once();
                connection.run();
            } finally {
                timer.interrupt();
            }
        });
        thread.setPriority(Thread.MAX_PRIORITY);
        thread.start();
    }

    /**
     * Windows wakes parked threads, the speaker's and the clock's among them, only every 15.6 ms. The JVM asks it for
     * 1 ms while any thread is in a sleep that is no multiple of 10 ms.
     */
    private static void holdTheTimerFine() {
        try {
            while (true) {
                Thread.sleep(9_999);
            }
        } catch (InterruptedException done) {
            Thread.currentThread().interrupt();
        }
    }

    private static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
