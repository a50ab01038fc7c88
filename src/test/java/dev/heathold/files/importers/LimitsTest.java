package dev.heathold.files.importers;

import static dev.heathold.files.importers.TiledSamples.base64;
import static dev.heathold.files.importers.TiledSamples.json;
import static dev.heathold.files.importers.TiledSamples.layer;
import static dev.heathold.files.importers.TiledSamples.objects;
import static dev.heathold.files.importers.TiledSamples.packedLayer;
import static dev.heathold.files.importers.TiledSamples.xml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.io.FileFixture;
import dev.heathold.files.io.InputFile;
import dev.heathold.grid.Grid;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest extends FileFixture {
    @Test
    void aSmallFileThatDeclaresAHugeMapIsRefused() {
        String farApart =
                "<layer name='walls'><data encoding='csv'><chunk x='-2000000000' y='0' width='1' height='1'>1</chunk>"
                        + "<chunk x='2000000000' y='0' width='1' height='1'>1</chunk></data></layer>";
        assertThat(List.of(
                        "type octile\nheight 4097\nwidth 4096\nmap\n",
                        "type octile\nheight 99999999999\nwidth 99999999999\nmap\n",
                        xml(16_385, 1, ""),
                        xml(1, 1, layer("Walls", 100_000, 100_000, "1")),
                        xml(1, 1, farApart).replace("infinite='0'", "infinite='1'"),
                        json(65_536, 65_536, "'layers': []"),
                        LdtkImportTest.project("'levels': ["
                                + LdtkImportTest.level("A", LdtkImportTest.grid("G", 8, 50_000, 50_000, "")) + "]"),
                        ".".repeat(16_385),
                        ".\n".repeat(16_385),
                        "0,".repeat(16_385),
                        "{\"map\": [\"" + ".".repeat(16_385) + "\"]}"))
                .allSatisfy(text -> assertThat(refusal(text)).contains("past the limit of 16,777,216 cells"));
    }

    @Test
    void theLongestSideIsAllowed() {
        assertThat(open(".".repeat(Grid.MAX_SIDE)).scenario().grid().width()).isEqualTo(Grid.MAX_SIDE);
        assertThat(open(".\n".repeat(Grid.MAX_SIDE)).scenario().grid().height()).isEqualTo(Grid.MAX_SIDE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib", "zstd"})
    void unpackingStopsAtTheDeclaredSize(String compression) {
        assertThat(refusal(xml(2, 2, packedLayer(2, 2, compression, base64(compression, new int[1 << 20])))))
                .contains("more than 4 tiles");
        assertThat(refusal(xml(
                        4096, 4096, packedLayer(4096, 4096, compression, "AAAA").repeat(5))))
                .contains("limit of 256 MB");
    }

    @Test
    void aHugePictureIsRefusedByItsHeader() {
        byte[] png = PngImportTest.png(new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY));
        ByteBuffer.wrap(png).putInt(16, 10_000).putInt(20, 10_000);
        assertThat(refusal(write("plan", png), DEFAULTS)).contains("past the limit", "--scale 3");
        ByteBuffer.wrap(png).putInt(16, 100_000).putInt(20, 100_000);
        assertThat(refusal(write("plan", png), DEFAULTS.withScale(100))).contains("limit of 256 MB");
    }

    @Test
    void aHugeFileIsRefusedUnread() throws IOException {
        Path file = write("huge", "{");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(InputFile.MAX_BYTES + 1L);
        }
        assertThat(refusal(file, DEFAULTS)).contains("limit of 256 MB");
    }

    @Test
    void nestingStopsAt64() {
        assertThat(refusal("{\"map\": [\".\"], \"x\": " + "[".repeat(63) + "]".repeat(63) + "}"))
                .isEqualTo("it opened");
        assertThat(List.of(
                        "{\"map\": [\".\"], \"x\": " + "[".repeat(64) + "]".repeat(64) + "}",
                        "[".repeat(100_000),
                        LdtkImportTest.project("'toc': " + "[".repeat(100) + "]".repeat(100)),
                        xml(1, 1, "<group>".repeat(100_000)),
                        xml(1, 1, "<other>".repeat(100_000))))
                .allSatisfy(text -> assertThat(refusal(text)).contains("limit of 64 deep"));
    }

    @Test
    void whatWouldFillTheMemoryOrTakeHoursIsRefused() {
        String keys = IntStream.rangeClosed(0, 100_000)
                .mapToObj(key -> ", \"k" + key + "\": 0")
                .collect(Collectors.joining());
        assertThat(refusal("{\"map\": [\".\"]" + keys + "}")).contains("limit of 100,000 keys");
        assertThat(refusal("{\"map\": [\".\"], \"x\": [" + "0,".repeat(1_600_000) + "]}"))
                .contains("limit of 1,600,000 values");
        assertThat(refusal("{\"map\": [\"" + ".".repeat(5_000_000) + "\"]}"))
                .contains("16,384 characters for a map row");
        assertThat(refusal(xml(1, 1, objects("", "<object/>".repeat(100_001))))).contains("limit of 100,000 objects");
        assertThat(refusal(xml(1, 16_384, objects("Walls", "<object width='16' height='1e6'/>".repeat(1000)))))
                .contains("shapes are past the limit");
        assertThat(refusal("\n".repeat(1_200_000))).contains("past the limit");
    }

    @Test
    void tooManyEntrancesOrDefendersAreRefused() {
        assertThat(open("E.".repeat(1000)).scenario().entrances()).hasSize(1000);
        assertThat(refusal("E.".repeat(1001))).contains("1001 entrances, past the limit of 1000");
        assertThat(refusal("D".repeat(257))).contains("257 defenders, past the limit of 256");
        assertThat(refusal(("E".repeat(1000) + "\n").repeat(501))).contains("entrance cells, past the limit");
    }
}
