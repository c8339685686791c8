package dev.downbeat.canvas.internal.paint;

/** An outline in an ink. */
record Stencilled(Bounds bounds, Ink ink, Stencil stencil) implements Shape {
    @Override
    public void paint(Band band, Bounds area) {
        stencil.ink(band, ink);
    }
}
