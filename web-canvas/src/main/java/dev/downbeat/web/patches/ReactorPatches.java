package dev.downbeat.web.patches;

import dev.downbeat.web.page.PageScheduler;
import java.util.concurrent.ThreadFactory;
import reactor.core.scheduler.Scheduler;
import reactor.util.Loggers;

/** Reactor with no thread pools, no logging library and no Micrometer. */
public final class ReactorPatches {
    private ReactorPatches() {}

    @Patches("reactor.core.scheduler.Schedulers")
    static final class OfSchedulers {
        static Scheduler newSingle(ThreadFactory threads) {
            return new PageScheduler();
        }

        static Scheduler newSingle(String name, boolean daemon) {
            return new PageScheduler();
        }

        static Scheduler newBoundedElastic(int threads, int tasks, String name, int idleSeconds, boolean daemon) {
            return new PageScheduler();
        }

        static Scheduler newParallel(String name, int count, boolean daemon) {
            return new PageScheduler();
        }
    }

    @Patches("reactor.util.Loggers")
    static final class OfLoggers {
        static void resetLoggerFactory() {
            Loggers.useConsoleLoggers();
        }
    }

    @Patches("reactor.core.publisher.ContextPropagationSupport")
    static final class OfContexts {
        static void staticInit() {}

        static boolean shouldWrapPublisher(Object publisher) {
            return false;
        }
    }
}
