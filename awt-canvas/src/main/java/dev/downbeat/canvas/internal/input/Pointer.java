package dev.downbeat.canvas.internal.input;

import dev.downbeat.canvas.internal.paint.Viewport;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a mouse or a finger into a place, a stick in the left half of the canvas and a fire button in the right. */
public final class Pointer extends MouseAdapter {
    /** How far a drag goes to push the stick fully over, as a share of the canvas's shorter side. */
    private static final double THROW = 0.1;

    private final Object rightButton = new Object();
    private final InputHub hub;
    private final Supplier<Vec> field;
    private volatile Seq<Control> anywhere = List.empty();
    private volatile Seq<Control> firing = List.empty();
    private @Nullable Vec stickCentre;

    public Pointer(InputHub hub, Supplier<Vec> field) {
        this.hub = hub;
        this.field = field;
    }

    public void bind(Seq<Control> controls) {
        anywhere = controls.filter(Control.POINTER::equals);
        firing = controls.filter(control -> control.equals(Control.FIRE) && control.takesClicks());
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Component canvas = event.getComponent();
        if (canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            hub.point(Viewport.fit(field.get(), canvas.getWidth(), canvas.getHeight())
                    .toField(event.getX(), event.getY()));
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1 && hub.isEnabled()) {
            event.getComponent().requestFocusInWindow();
            mouseMoved(event);
            boolean left = 2 * event.getX() < event.getComponent().getWidth();
            stickCentre = left ? Vec.of(event.getX(), event.getY()) : null;
            hub.hold(this, left ? anywhere : anywhere.appendAll(firing));
            event.consume();
        } else if (event.getButton() == MouseEvent.BUTTON3 && hub.isHolding(this)) {
            // A mouse has one pointer, so this is how it fires while it steers.
            hub.hold(rightButton, firing);
            event.consume();
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
        if (stickCentre != null && hub.isHolding(this)) {
            Component canvas = event.getComponent();
            double fullyOver = Math.max(1, THROW * Math.min(canvas.getWidth(), canvas.getHeight()));
            Vec drag = Vec.of(event.getX(), event.getY()).minus(stickCentre);
            hub.tilt(Vec.of(drag.x() / fullyOver, drag.y() / fullyOver).limited(1));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1 && hub.letGo(this)) {
            hub.tilt(Vec.ZERO);
            event.consume();
        } else if (event.getButton() == MouseEvent.BUTTON3 && hub.letGo(rightButton)) {
            event.consume();
        }
    }
}
