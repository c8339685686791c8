package dev.downbeat.benchmarks.swarm;

import java.util.Arrays;

/** Raw mutable arrays, one set for each kind: the limit of what any engine can do. */
final class ArraySwarm implements Swarm {
    private final Plan plan;
    private final RockGrid grid;
    private final Table[] tables = new Table[Plan.KINDS];
    private int serial;

    private static final class Table {
        final double[] x;
        final double[] y;
        final double[] vx;
        final double[] vy;
        final double[] angle;
        final int[] life;
        int count;

        Table(int capacity) {
            x = new double[capacity];
            y = new double[capacity];
            vx = new double[capacity];
            vy = new double[capacity];
            angle = new double[capacity];
            life = new int[capacity];
        }

        void move(int kind, double side) {
            for (int i = 0; i < count; i++) {
                double across = vx[i];
                switch (kind) {
                    case Plan.BULLET -> {
                        vx[i] *= Plan.DRAG;
                        vy[i] *= Plan.DRAG;
                    }
                    case Plan.SPINNER -> angle[i] += Plan.SPIN;
                    case Plan.FALLER -> vy[i] += Plan.FALL;
                    default -> {
                        vx[i] -= vy[i] * Plan.DT;
                        vy[i] += across * Plan.DT;
                    }
                }
                x[i] = Plan.wrap(x[i] + vx[i] * Plan.DT, side);
                y[i] = Plan.wrap(y[i] + vy[i] * Plan.DT, side);
                life[i]--;
            }
        }

        void bury() {
            for (int i = count - 1; i >= 0; i--) {
                if (life[i] == 0) {
                    count--;
                    x[i] = x[count];
                    y[i] = y[count];
                    vx[i] = vx[count];
                    vy[i] = vy[count];
                    angle[i] = angle[count];
                    life[i] = life[count];
                }
            }
        }
    }

    ArraySwarm(Plan plan) {
        this.plan = plan;
        this.grid = new RockGrid(plan);
        Arrays.setAll(tables, kind -> new Table(plan.size()));
        spawn(plan.size());
    }

    @Override
    public void tick() {
        for (int kind = 0; kind < Plan.KINDS; kind++) {
            tables[kind].move(kind, plan.side());
        }
        spawn(plan.spawnsPerTick());
        if (plan.collide()) {
            collide();
        }
        for (Table table : tables) {
            table.bury();
        }
    }

    @Override
    public long checksum() {
        long sum = grid.overlaps();
        for (Table table : tables) {
            for (int i = 0; i < table.count; i++) {
                sum += Plan.sum(table.x[i], table.y[i], table.angle[i]);
            }
        }
        return sum;
    }

    private void collide() {
        grid.clear();
        for (int kind = Plan.SPINNER; kind < Plan.KINDS; kind++) {
            for (int i = 0; i < tables[kind].count; i++) {
                grid.addRock(tables[kind].x[i], tables[kind].y[i]);
            }
        }
        Table bullets = tables[Plan.BULLET];
        for (int i = 0; i < bullets.count; i++) {
            grid.testBullet(bullets.x[i], bullets.y[i]);
        }
    }

    private void spawn(int count) {
        for (int end = serial + count; serial < end; serial++) {
            Table table = tables[Plan.kind(serial)];
            int i = table.count++;
            table.x[i] = plan.x(serial);
            table.y[i] = plan.y(serial);
            table.vx[i] = Plan.vx(serial);
            table.vy[i] = Plan.vy(serial);
            table.angle[i] = 0;
            table.life[i] = plan.life(serial);
        }
    }
}
