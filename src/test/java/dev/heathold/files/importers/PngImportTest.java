package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.scenario.Source;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngImportTest extends FileFixture {
    static byte[] png(BufferedImage image) {
        return bytes(out -> ImageIO.write(image, "png", out));
    }

    private Opened open(int type, int width, ImportOptions options, int... samples) {
        BufferedImage image = new BufferedImage(width, 1, type);
        image.getRaster().setPixels(0, 0, width, 1, samples);
        return MapFiles.open(write("plan", png(image)), options);
    }

    @Test
    void darkerThanHalfIsWall() {
        assertThat(drawn(open(BufferedImage.TYPE_BYTE_GRAY, 4, DEFAULTS, 100, 127, 128, 255)))
                .isEqualTo("##..");
        assertThat(drawn(open(BufferedImage.TYPE_USHORT_GRAY, 2, DEFAULTS, 32_767, 32_768)))
                .isEqualTo("#.");
        assertThat(drawn(open(BufferedImage.TYPE_BYTE_BINARY, 2, DEFAULTS, 0, 1)))
                .isEqualTo("#.");
        assertThat(drawn(open(BufferedImage.TYPE_INT_RGB, 2, DEFAULTS, 0, 0, 255, 255, 255, 0)))
                .isEqualTo("#.");
    }

    @Test
    void aClearPictureIsLaidOnWhite() {
        assertThat(drawn(open(BufferedImage.TYPE_INT_ARGB, 3, DEFAULTS, 0, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0, 200)))
                .isEqualTo("..#");
        byte[] black = {0, 0};
        BufferedImage paletted = new BufferedImage(
                2, 1, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 2, black, black, black, 0));
        paletted.getRaster().setSample(1, 0, 0, 1);
        assertThat(drawn(MapFiles.open(write("plan", png(paletted))))).isEqualTo(".#");
    }

    @Test
    void aThinWallSurvivesScaling() {
        Opened opened = open(BufferedImage.TYPE_BYTE_BINARY, 7, DEFAULTS.withScale(3), 1, 1, 0, 1, 1, 1, 0);
        assertThat(drawn(opened)).isEqualTo("#.#");
        assertThat(opened.scenario().source()).contains(new Source("png", 0, 0, 3, 3));
    }

    @Test
    void coloursCanBePickedAndABlotIsOneDefender() {
        BufferedImage image = new BufferedImage(9, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(
                0,
                0,
                9,
                1,
                new int[] {
                    0xFF00_0000, 0, -1, 0xFF00_FF00, 0xFF00_00FF, 0xFF00_00FF, 0xFF00_00FF, 0xFF00_00FF, 0xFF00_00FF
                },
                0,
                9);
        Path plan = write("plan", png(image));
        assertThat(drawn(MapFiles.open(
                        plan,
                        DEFAULTS.withFloorFrom("#fff").withCoverFrom("#00FF00").withDefendersFrom("#0000ff"))))
                .isEqualTo("##.o..D..");
        assertThat(drawn(MapFiles.open(plan, DEFAULTS.withWallsFrom("clear")))).isEqualTo(".#.......");
        assertThat(refusal(plan, DEFAULTS.withWallsFrom("#123456"))).contains("no pixel is #123456", "#0000ff");
    }

    @Test
    void aCutPictureIsRefused() {
        byte[] whole = png(new BufferedImage(50, 50, BufferedImage.TYPE_INT_RGB));
        assertThat(refusal(write("plan", Arrays.copyOf(whole, 45)), DEFAULTS)).contains("damaged or cut off");
    }
}
