package dev.heathold.files.importers.text;

import dev.heathold.files.importers.Contents;
import dev.heathold.files.importers.Scenery;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/** Shows a map of symbols, each in a colour of its own. */
record SymbolScenery(CroppedRows map, List<String> texts, String kind) implements Scenery {
    @Override
    public Rect cells() {
        return new Rect(0, 0, map.width(), map.rows().size());
    }

    @Override
    public List<Contents.Part> partsAt(Cell cell) {
        String text = texts.get(map.at(cell.x(), cell.y()));
        return List.of(new Contents.Part(text.isEmpty() ? " " : text, kind));
    }

    @Override
    public Optional<BufferedImage> art() {
        return Optional.empty();
    }

    @Override
    public BufferedImage swatches() {
        return Scenery.sampled(cells(), (x, y) -> map.at(x, y) == Symbols.BLANK ? 0 : Scenery.swatch(map.at(x, y)));
    }
}
