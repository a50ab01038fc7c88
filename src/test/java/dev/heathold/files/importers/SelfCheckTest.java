package dev.heathold.files.importers;

import static dev.heathold.files.importers.TiledSamples.layer;
import static dev.heathold.files.importers.TiledSamples.objects;
import static dev.heathold.files.importers.TiledSamples.xml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.ImportOption;
import dev.heathold.files.Opened;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.files.io.FileFixture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelfCheckTest extends FileFixture {
    private static final String ENDS = "<object name='zombie' x='8' y='8'/><object name='player' x='72' y='8'/>";

    private static String block(String name, int column) {
        return "<object name='" + name + "' x='" + 16 * column + "' width='16' height='16'/>";
    }

    /** Checks that a level's first warning has one remedy, and that it leaves no doubt of that kind. */
    private Remedy mended(String level, RemarkKind kind) {
        Remark first = open(level).warnings().get(0);
        assertThat(first.kind()).isEqualTo(kind);
        assertThat(first.remedies()).hasSize(1);
        Remedy remedy = first.remedies().get(0);
        assertThat(open(level, DEFAULTS.with(remedy.option(), remedy.values())).warnings())
                .noneMatch(doubt -> doubt.kind() == kind);
        return remedy;
    }

    @Test
    void ofSeveralSuspectsTheOneThatSealsTheStartIsNamed() {
        String solid = "<properties><property name='solid' value='true'/></properties></object>";
        String things = Stream.of(block("Shelf", 5), block("Crate", 2))
                .map(object -> object.replace("/>", ">" + solid))
                .collect(Collectors.joining());

        Remedy remedy = mended(xml(6, 1, objects("Things", things + ENDS)), RemarkKind.SEALED_IN);

        assertThat(remedy.option()).isEqualTo(ImportOption.BARRIERS);
        assertThat(remedy.values()).containsExactly("Crate");
    }

    @Test
    void aPickupAmongTheWallsIsNamed() {
        String level = xml(6, 1, objects("Walls", block("HealthPack", 2) + block("AmmoCrate", 5)));

        assertThat(mended(level, RemarkKind.SOLID_PICKUP).values()).containsExactly("HealthPack");
    }

    @Test
    void aLayerThatWouldEncloseTheRoomIsNamed() {
        String ring = "1,".repeat(8) + "1,0,0,0,0,0,0,1,".repeat(5) + "1,1,1,1,1,1,1,1";
        String all = "1,".repeat(55) + "1";

        Remedy remedy = mended(
                xml(8, 7, layer("Base", 8, 7, all) + layer("Hedges", 8, 7, ring) + objects("Walls", block("", 0))),
                RemarkKind.NO_WALLS);

        assertThat(remedy.values()).containsExactly("usual", "Hedges");
    }

    @Test
    void numberedSpotsAreAllNamedAsEntrances() {
        String spots =
                "<object name='p1' x='8' y='8'/><object name='p2' x='40' y='8'/><object name='Lamp' x='24' y='8'/>";

        assertThat(mended(xml(6, 1, objects("", spots + block("wall", 5))), RemarkKind.NO_ENTRANCE)
                        .values())
                .containsExactly("p1", "p2");
    }

    @Test
    void aTextMapIsCheckedToo() {
        assertThat(warnings(open("E.#.D\n"))).singleElement().asString().contains("no entrance leads to it");
        assertThat(warnings(open("D#" + ".".repeat(20))))
                .singleElement()
                .asString()
                .contains("sealed in, with 1 of the 21");
        assertThat(open("E.#.D.E.E\n").warnings()).isEmpty();
    }

    @Test
    void aDoubtAboutTheRoomComesBeforeOtherWarnings() {
        Opened opened = open(xml(6, 1, objects("", ENDS + block("wall", 2) + "<object name='zombie' x='-40'/>")));

        assertThat(opened.warnings())
                .extracting(Remark::kind)
                .containsExactly(RemarkKind.SEALED_IN, RemarkKind.LEFT_OUT);
    }

    @Test
    void aSpawnInAWallGoesToThePlayersSide() {
        String level = xml(
                6,
                1,
                objects(
                        "",
                        block("wall", 2)
                                + "<object name='ZombieSpawn' x='33' y='8'/><object name='player' x='72' y='8'/>"));

        assertThat(drawn(open(level))).isEqualTo("..#ED.");
    }

    @Test
    void unusedTileNumbersAreFewAndComeLast() {
        String numbers =
                IntStream.rangeClosed(1, 60).mapToObj(Integer::toString).collect(Collectors.joining(","));
        List<String> unused = notes(open(
                        xml(60, 1, layer("All", 60, 1, numbers) + objects("", block("Door", 3))),
                        DEFAULTS.withWallsFrom("tile:1-9")))
                .stream()
                .filter(note -> note.startsWith("not used"))
                .toList();

        assertThat(unused.get(0)).contains("--barriers-from Door");
        assertThat(unused.get(1)).contains("\"tile:12\" and 48 more").hasSizeLessThan(200);
    }
}
