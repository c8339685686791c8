package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.Entity;
import dev.downbeat.world.TickSteps;
import dev.downbeat.world.internal.collision.Contact;
import dev.downbeat.world.internal.snapshot.Effect.DueBump;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The steps for a game that orders its own tick. */
final class WholeSteps implements TickSteps {
    private final Simulation simulation;
    private final List<String> left =
            new ArrayList<>(List.of("fireTimers", "move", "applyEvents", "collide", "expire"));

    private WholeSteps(Simulation simulation) {
        this.simulation = simulation;
    }

    static void run(Consumer<TickSteps> order, Simulation simulation) {
        WholeSteps steps = new WholeSteps(simulation);
        order.accept(steps);
        if (!steps.left.isEmpty()) {
            throw new IllegalStateException("its tick order leaves out " + String.join(" and ", steps.left));
        }
    }

    @Override
    public void fireTimers() {
        take("fireTimers");
        simulation.agenda.runUntil(simulation.tickTime(), () -> {});
    }

    @Override
    public void move() {
        take("move");
        simulation.move();
    }

    @Override
    public void applyEvents() {
        take("applyEvents");
        simulation.settle();
    }

    @Override
    public void collide() {
        take("collide");
        List<DueBump<?>> bumps = new ArrayList<>(simulation.mover.takeBumps());
        for (Contact contact :
                simulation.findContacts(simulation.world().context().dt(), null)) {
            if (bumps.stream().noneMatch(due -> isBehind(due, contact))) {
                contact.deliver(simulation.world());
                simulation.settle();
            }
        }
        bumps.forEach(simulation.bumps::happen);
    }

    private static boolean isBehind(DueBump<?> wall, Contact contact) {
        long id = wall.moved().id();
        return wall.stops()
                && wall.bump().time().toNanos() < contact.time()
                && (id == contact.first().entity().id()
                        || id == contact.second().entity().id());
    }

    @Override
    public void expire() {
        take("expire");
        for (Entity<?> spent : simulation.mover.takeSpent()) {
            long end = simulation.mover.endOf(spent, simulation.world());
            if (end != Timeline.NEVER) {
                simulation.kill(spent, end);
            }
        }
        simulation.settle();
    }

    private void take(String step) {
        if (!left.remove(step)) {
            throw new IllegalStateException("its tick order calls " + step + " twice");
        }
        if (left.contains("move") && !step.equals("fireTimers")) {
            throw new IllegalStateException("its tick order calls " + step + " before move, which begins the tick");
        }
    }
}
