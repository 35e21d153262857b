package flashover.ui.scenery;

import static java.util.Objects.requireNonNull;

import flashover.encounter.TimeOfDay;
import flashover.rules.HazardTraits;
import flashover.ui.scenery.Surface.Colouring;
import flashover.ui.scenery.Surface.Layer;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** How a kind of hazard is painted: its surface, how many squares a second that runs, if it does, and the line round its squares. */
record HazardLook(Surface surface, double speed, int outline) {
    static final HazardLook PUDDLES = new HazardLook(
            new Surface(
                    still(Texture.PATCHES, 6.1),
                    still(Texture.PATCHES, 4.3),
                    0.2,
                    0.5,
                    Rim.ROUND,
                    (cover, noise) -> Argb.of(
                            Argb.mix(0xC8F55A, 0x4F940C, Argb.ramp(0.53, 0.62, noise)),
                            0.85 * Argb.ramp(0.5, 0.54, noise * Argb.ramp(0.2, 0.9, cover)))),
            0,
            0x9BE62A);

    private static final Map<HazardTraits.Look, HazardLook> ALL = new EnumMap<>(HazardTraits.Look.class);

    static {
        Stream.of(HazardTraits.Look.values()).forEach(look -> ALL.put(look, make(look)));
    }

    static HazardLook of(HazardTraits.Look look) {
        return requireNonNull(ALL.get(look));
    }

    /** After dark, only what glows is as bright as by day. */
    static HazardLook of(HazardTraits.Look look, TimeOfDay time) {
        HazardLook byDay = of(look);
        return glows(look) ? byDay : new HazardLook(byDay.surface.at(time), byDay.speed, byDay.outline);
    }

    static boolean glows(HazardTraits.Look look) {
        return look == HazardTraits.Look.LAVA || look == HazardTraits.Look.BLAST || look == HazardTraits.Look.LIGHTNING;
    }

    private static HazardLook make(HazardTraits.Look look) {
        return switch (look) {
            case ACID -> new HazardLook(carried(Texture.PATCHES, 7, 0.3, Rim.ROUND, HazardLook::acid), 1.1, 0xE4FF8A);
            case LAVA -> new HazardLook(carried(Texture.PLATES, 10, 0.06, Rim.ROUND, HazardLook::lava), 0.4, 0xFFB347);
            case WATER -> new HazardLook(carried(Texture.WISPS, 11, 0.2, Rim.ROUND, HazardLook::water), 2.6, 0xD6F0FF);
            case BLAST -> new HazardLook(carried(Texture.BILLOWS, 11, 0, Rim.ROUND, HazardLook::blast), 2.8, 0xFFF0B8);
            case LIGHTNING ->
                new HazardLook(carried(Texture.WISPS, 19, 0.1, Rim.ROUND, HazardLook::lightning), 2.4, 0xA8DCFF);
            case MADNESS ->
                new HazardLook(carried(Texture.PATCHES, 19, 0.9, Rim.SOFT, HazardLook::madness), 0.35, 0xF0A8FF);
            case POISON ->
                new HazardLook(carried(Texture.BILLOWS, 13, 0.2, Rim.SOFT, HazardLook::poison), 0.5, 0xC9E29A);
            case ROCKFALL ->
                new HazardLook(
                        new Surface(
                                still(Texture.WISPS, 6.7),
                                still(Texture.PLATES, 9.1),
                                0.06,
                                0.75,
                                Rim.ROUND,
                                HazardLook::slabs),
                        0,
                        0xE6DFD2);
            case BOULDER ->
                new HazardLook(
                        carried(Texture.BILLOWS, 7, 0.2, Rim.SOFT, dust(0x4A4640, 0xB8B0A2, 0.4)), 1.5, 0xE6DFD2);
            case STAMPEDE ->
                new HazardLook(
                        carried(Texture.BILLOWS, 9, 0.2, Rim.ROUND, dust(0x8A6A40, 0xE6CC9C, 0.82)), 1.6, 0xF5DEB0);
            case SNOW -> new HazardLook(carried(Texture.BILLOWS, 9, 0.1, Rim.ROUND, HazardLook::snow), 2.6, 0x9CC4E8);
            case FLOOD ->
                new HazardLook(
                        new Surface(
                                new Layer(Texture.PATCHES, 7.9, 7.9, 0.35, 0.2),
                                new Layer(Texture.PLATES, 11, 8.3, -0.06, -0.04),
                                0.17,
                                0.68,
                                Rim.ROUND,
                                HazardLook::flood),
                        0,
                        0xB8F0F0);
        };
    }

    private static Layer still(Texture texture, double size) {
        return new Layer(texture, size, size, 0, 0);
    }

    /** Both layers also drift a little, so that a hazard that has stopped is not frozen. */
    private static Surface carried(Texture texture, double size, double bend, Rim rim, Colouring colouring) {
        return new Surface(
                new Layer(texture, size * 1.13, size * 1.13, 0.1, 0.06),
                new Layer(texture, size, size, -0.08, -0.09),
                bend,
                0.5,
                rim,
                colouring);
    }

    /** From 1 on a contour of the noise to 0 at this distance from it. */
    private static double line(double noise, double level, double width) {
        return 1 - Argb.ramp(0, width, Math.abs(noise - level));
    }

    /** From 0 well inside an area to 1 at its edge. */
    private static double front(double cover) {
        return 1 - Argb.ramp(0.45, 1, cover);
    }

    private static int liquid(int colour, double opacity, double cover, double noise) {
        return Argb.of(colour, opacity * Surface.ragged(cover, noise, 0.06));
    }

    /** Oily swirls, with a pale scum at the edge. */
    private static int acid(double cover, double noise) {
        int body = Argb.along(1.9 * noise - 0.45, 0x1F5204, 0x4C9A0A, 0x86D416, 0xC4F542);
        return liquid(
                Argb.mix(body, 0xF0FFB0, 0.45 * line(noise, 0.6, 0.025) + 0.85 * front(cover)), 0.93, cover, noise);
    }

    /** A dark crust that breaks into glowing cracks, and is molten at the edge. */
    private static int lava(double cover, double noise) {
        double heat = 1.62 - 2.6 * noise + 0.55 * front(cover);
        return liquid(
                Argb.along(heat, 0x1A0D0B, 0x2E120C, 0x6E1606, 0xD83C06, 0xFF8A14, 0xFFD24A, 0xFFF0A8),
                1,
                cover,
                noise);
    }

    /** Ripples and white water, which is thickest at the front. */
    private static int water(double cover, double noise) {
        int body = Argb.along(1.8 * noise - 0.4, 0x082C5C, 0x11549C, 0x2380C8, 0x5DB4E6);
        double foam = Argb.ramp(0.6, 0.82, noise + 0.3 * front(cover)) + 0.3 * line(noise, 0.54, 0.02);
        return liquid(Argb.mix(body, 0xF2FAFF, foam), 0.9, cover, noise);
    }

    /** Boiling balls of flame and soot behind a white shock front. */
    private static int blast(double cover, double noise) {
        double heat = 2.1 * noise - 0.5 + 0.55 * front(cover);
        return Argb.of(
                Argb.along(heat, 0x24100C, 0x7A1C08, 0xE2500A, 0xFF9A1E, 0xFFDA5C, 0xFFFFF0),
                0.95 * Surface.ragged(cover, noise, 0.14));
    }

    /** White arcs that crawl through a dark blue glow. They never flash. */
    private static int lightning(double cover, double noise) {
        int glow =
                Argb.mix(Argb.of(0x10164E, 0.72), Argb.of(0x3C8CFF, 0.88), line(noise, 0.52, 0.08) + front(cover) / 2);
        return Argb.faded(
                Argb.mix(glow, 0xFFFFFFFF, 1.2 * line(noise, 0.52, 0.02)), Surface.ragged(cover, noise, 0.15));
    }

    /** Bands, like the contours of a map. */
    private static int madness(double cover, double noise) {
        int band = Argb.mix(Argb.of(0x35105E, 0.68), Argb.of(0xD46CEE, 0.74), Math.pow(Math.sin(noise * 19), 4));
        return Argb.faded(band, Surface.ragged(cover, noise, 0.3));
    }

    private static Colouring dust(int dark, int light, double opacity) {
        return (cover, noise) ->
                Argb.of(Argb.mix(dark, light, 2 * noise - 0.5), opacity * Surface.ragged(cover, noise, 0.3));
    }

    /** The broken pieces of a ceiling, with dark gaps between them. */
    private static int slabs(double cover, double noise) {
        return liquid(Argb.along(2 * noise - 0.42, 0x14120F, 0x4A453E, 0x6E675D, 0x8A8275), 0.96, cover, noise);
    }

    /** Tumbling heaps with blue shadows, and powder at the front. */
    private static int snow(double cover, double noise) {
        return Argb.of(
                Argb.along(2 * noise - 0.4 + 0.3 * front(cover), 0x6F8FB4, 0xB4CAE0, 0xE8F0F8, 0xFFFFFF),
                0.97 * Surface.ragged(cover, noise, 0.2));
    }

    /** Calm water that the floor shows through, with a net of light on it. */
    private static int flood(double cover, double noise) {
        double light = 0.6 * (1 - Argb.ramp(0.2, 0.48, noise)) + 0.6 * front(cover);
        return liquid(Argb.mix(Argb.mix(0x1A8CA0, 0x0A5470, noise), 0xCFF8F5, light), 0.72, cover, noise);
    }

    private static int poison(double cover, double noise) {
        int puff = Argb.along(
                1.9 * noise - 0.45 + 0.25 * front(cover),
                Argb.of(0x123A2C, 0.58),
                Argb.of(0x4A8A5C, 0.7),
                Argb.of(0xC2D68A, 0.84));
        return Argb.faded(puff, Surface.ragged(cover, noise, 0.3));
    }
}
