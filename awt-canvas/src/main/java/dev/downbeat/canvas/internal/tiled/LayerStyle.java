package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;

/**
 * What every kind of layer has, with all that it inherits from the groups round it.
 *
 * @param names its own, and then those of its groups
 * @param parallax how fast it moves with the camera, where 1 is as fast as the map
 * @param walls its labels as they bear on walls
 */
record LayerStyle(
        List<String> names,
        boolean visible,
        Vec offset,
        Vec parallax,
        Tint tint,
        boolean additive,
        Labels labels,
        Labels walls) {
    static final LayerStyle OUTERMOST =
            new LayerStyle(List.empty(), true, Vec.ZERO, Vec.of(1, 1), Tint.NONE, false, Labels.NONE, Labels.NONE);

    /** Returns the style of a layer or a group that is in this one. */
    LayerStyle inner(Element layer, Skips skips) {
        String mode = layer.string("mode", "normal");
        if (!mode.matches("normal|add")) {
            skips.add(
                    "the blend mode " + UserText.quoted(mode) + " of " + layer.describe(),
                    "only Normal and Add are drawn");
        }
        // Before Tiled 0.15, an image layer's offset was its x and y.
        boolean image = layer.string("type", layer.name()).equals("imagelayer");
        Labels own = Labels.of(layer);
        return new LayerStyle(
                names.prepend(layer.string("name", "")),
                visible && layer.flag("visible", true),
                offset.plus(
                        layer.number("offsetx", image ? layer.number("x", 0) : 0),
                        layer.number("offsety", image ? layer.number("y", 0) : 0)),
                Vec.of(parallax.x() * layer.number("parallaxx", 1), parallax.y() * layer.number("parallaxy", 1)),
                tint.times(Tint.of(layer, "tintcolor", Tint.NONE)).faded(layer.number("opacity", 1)),
                additive || mode.equals("add"),
                own.over(labels),
                own.inside(walls));
    }
}
