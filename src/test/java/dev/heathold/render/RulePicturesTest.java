package dev.heathold.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.bots.Order;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulePicturesTest {
    private static final int SIZE = 24;
    private static final Cell CELL = new Cell(0, 0);

    private static List<Integer> pixels(Consumer<Markers> draw) {
        ImagePen pen = new ImagePen(3 * SIZE, 2 * SIZE);
        draw.accept(new Markers(pen, new Placement(SIZE / 2.0, SIZE / 2.0, SIZE)));
        return Arrays.stream(pen.image().getRGB(0, 0, 3 * SIZE, 2 * SIZE, null, 0, 3 * SIZE))
                .boxed()
                .toList();
    }

    private static List<Boolean> inBlackAndWhite(List<Integer> pixels) {
        return pixels.stream()
                .map(pixel -> Colours.inkOn(pixel) == Colours.WHITE)
                .toList();
    }

    private static long differences(List<?> first, List<?> second) {
        return IntStream.range(0, first.size())
                .filter(place -> !first.get(place).equals(second.get(place)))
                .count();
    }

    private static void assertAllDiffer(List<List<Integer>> pictures) {
        for (int first = 0; first < pictures.size(); first++) {
            for (int second = 0; second < first; second++) {
                assertThat(differences(inBlackAndWhite(pictures.get(first)), inBlackAndWhite(pictures.get(second))))
                        .as("%d and %d", first, second)
                        .isGreaterThan(15);
            }
        }
    }

    @Test
    void kindsDifferWithoutColour() {
        assertAllDiffer(IntStream.range(0, 12)
                .mapToObj(kind -> pixels(markers -> new ZombieLook(kind, false).draw(markers, CELL, 1)))
                .toList());
    }

    @Test
    void barriersDifferWithoutColourAndShowTheirDamage() {
        List<List<Integer>> pictures = new ArrayList<>();
        for (int bits = 0; bits < 16; bits++) {
            BarrierLook look = new BarrierLook((bits & 1) == 0, (bits & 2) > 0, (bits & 4) > 0, (bits & 8) > 0, false);
            pictures.add(pixels(markers -> new BarrierPainter(markers).cell(CELL, look, 1)));
        }
        BarrierLook window = new BarrierLook(true, false, false, false, true);
        pictures.add(pixels(markers -> new BarrierPainter(markers).cell(CELL, window, 1)));
        for (double left : new double[] {0.8, 0.5, 0.01, 0}) {
            pictures.add(pixels(markers ->
                    new BarrierPainter(markers).cell(CELL, new BarrierLook(true, false, false, false, false), left)));
        }
        assertThat(pictures).doesNotHaveDuplicates();
        assertAllDiffer(List.of(
                pictures.get(0),
                pictures.get(2),
                pictures.get(4),
                pictures.get(8),
                pictures.get(17),
                pictures.get(19)));
    }

    @Test
    void eachStateOfADefenderLooksDifferent() {
        Scenario room = Scenario.of(Grid.parse("..")).withDefenders(List.of(Defender.at(0, 0)));
        Frame.Body whole = new Frame.Body(0, CELL, 9, 9, 0);
        Frame.Body downed = new Frame.Body(0, CELL, 0, 9, 0);
        Order stand = Order.stand(0);

        assertAllDiffer(Stream.of(
                        new Frame.DefenderStatus(whole, 6, 6, 0, 0, 0, 1, Double.NaN, stand),
                        new Frame.DefenderStatus(whole, 1, 6, 0, 0, 0, 1, Double.NaN, stand),
                        new Frame.DefenderStatus(whole, 0, 6, 0.5, 0, 0, 1, Double.NaN, stand),
                        new Frame.DefenderStatus(whole, 6, 6, 0, 0, 0, 1, Double.NaN, Order.repair(0, new Cell(1, 0))),
                        new Frame.DefenderStatus(downed, 6, 6, 0, 0.5, 0, 1, Double.NaN, stand),
                        new Frame.DefenderStatus(downed, 6, 6, 0, 0.5, 0.5, 1, Double.NaN, stand))
                .map(status ->
                        new Frame(1, 1, 0, 0, 0, List.of(status), List.of(), List.of(), Frame.Effects.NONE, List.of()))
                .map(frame -> pixels(markers -> new SiegePainter(markers, room)
                        .paint(frame, List.of(), room.grid().bounds())))
                .toList());
    }

    @Test
    void theKeyHoldsWhatARoomUsesAndNothingElse() {
        Scenario plain = Examples.read(Examples.DEFAULT);
        Scenario yard = Examples.read("generator").with("entrances.0.shut", "true");

        assertThat(RuleKey.ofRooms(List.of(plain))).isEmpty();
        assertThat(RuleKey.ofSiege(plain)).isEmpty();
        assertThat(RuleKey.ofRooms(List.of(yard)))
                .map(Legend.Entry::label)
                .containsExactly(
                        "see-through barrier",
                        "door",
                        "shut or sealed entrance",
                        "late entrance",
                        "opens at that wave",
                        "vital defender");
        assertThat(RuleKey.ofKinds(yard)).map(Legend.Entry::label).containsExactly("zombie", "tough", "crawler");
        assertThat(RuleKey.ofSiege(yard)).map(Legend.Entry::label).containsExactly("blow", "repair", "refilling");
    }
}
