package dev.heathold.editor.view.files;

import dev.heathold.editor.files.ImportChoice;
import dev.heathold.editor.files.ImportWords;
import dev.heathold.editor.state.Viewport;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.ImportOption;
import dev.heathold.files.Opened;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Contents;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.link.Preview;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Markers;
import dev.heathold.render.Pen;
import dev.heathold.render.Placement;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The level with what was made of it laid over it. A click asks what the things on a cell are. */
final class ImportPicture {
    private static final int MAX_PARTS = 14;
    private static final double WALL_VEIL = 0.7;

    private final ImportChoice choice;
    private final ArtImage art = new ArtImage();
    private final Viewport viewport = new Viewport();
    private final ContextMenu menu = new ContextMenu();
    private final Drawing picture;
    private Optional<Point2D> held = Optional.empty();

    private ImportPicture(ImportChoice choice) {
        this.choice = choice;
        picture = new Drawing(this::draw, choice.preview.result, choice.backdrop.result, viewport.placement);
        choice.backdrop.result.watch(backdrop ->
                backdrop.ifPresent(shown -> viewport.show(shown.scenery().cells())));
        picture.layoutBoundsProperty()
                .addListener((property, old, bounds) ->
                        Platform.runLater(() -> viewport.resize(bounds.getWidth(), bounds.getHeight())));
        picture.setOnScroll(event -> viewport.zoomAt(event.getX(), event.getY(), Math.pow(1.005, event.getDeltaY())));
        picture.setOnMousePressed(event -> {
            menu.hide();
            held = Optional.of(new Point2D(event.getX(), event.getY()));
        });
        picture.setOnMouseDragged(event -> {
            held.ifPresent(last -> viewport.pan(event.getX() - last.getX(), event.getY() - last.getY()));
            held = Optional.of(new Point2D(event.getX(), event.getY()));
        });
        picture.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                ask(event);
            }
        });
        picture.setMinSize(560, 380);
    }

    static Node of(ImportChoice choice) {
        Drawing picture = new ImportPicture(choice).picture;
        VBox.setVgrow(picture, Priority.ALWAYS);
        return Widgets.stretched(
                new VBox(
                        4,
                        Widgets.named("import-map", Widgets.styled(picture, "map")),
                        Widgets.note(
                                "Click a tile, a colour or an object to say what it is. Walls are crossed out. The wheel zooms.")));
    }

    private void ask(MouseEvent click) {
        menu.getItems()
                .setAll(choice.partsAt(viewport.placement.get().cellAt(click.getX(), click.getY())).stream()
                        .limit(MAX_PARTS)
                        .map(this::roles)
                        .toList());
        menu.show(picture, click.getScreenX(), click.getScreenY());
    }

    private Menu roles(Contents.Part part) {
        Menu roles = new Menu(SafeText.forLine(Figures.capitalised(part.toString())) + " is");
        roles.setMnemonicParsing(false);
        Stream.concat(ImportChoice.ROLES.stream().map(Optional::of), Stream.of(Optional.<ImportOption>empty()))
                .forEach(role -> roles.getItems()
                        .add(new Command(
                                        role.map(ImportWords::role).orElse("What its name says"),
                                        () -> choice.say(part, role))
                                .tickedWhen(() -> choice.roleOf(part).equals(role))
                                .menuItem()));
        return roles;
    }

    private void draw(CanvasPen pen) {
        Placement at = viewport.placement.get();
        choice.backdrop.result.get().ifPresent(backdrop -> {
            Rect cells = backdrop.scenery().cells();
            pen.fillRect(at.x(0), at.y(0), cells.width() * at.size(), cells.height() * at.size(), Colours.NO_VALUE);
            backdrop.image()
                    .ifPresent(image -> art.draw(pen, image, new Bounds(0, 0, cells.width(), cells.height()), at));
        });
        choice.preview
                .result
                .get()
                .flatMap(Preview::opened)
                .map(Opened::scenario)
                .ifPresent(room -> {
                    Markers markers = new Markers(pen, at);
                    viewport.inView(room.grid()).ifPresent(view -> {
                        tiles(pen, room.grid(), view, at);
                        markers.textures(room.grid(), view);
                    });
                    markers.room(room);
                    markers.defenders(room);
                });
    }

    /** The art may have any colour, so a wall is told by a mark as well. Of tiny cells, one in so many is drawn. */
    private static void tiles(Pen pen, Grid grid, Rect view, Placement at) {
        int step = (int) Math.ceil(2 / at.size());
        double side = step * at.size();
        for (int y = view.y(); y < view.y() + view.height(); y += step) {
            for (int x = view.x(); x < view.x() + view.width(); x += step) {
                Tile tile = grid.tile(x, y);
                if (!tile.isWalkable()) {
                    pen.fillRect(
                            at.x(x),
                            at.y(y),
                            side,
                            side,
                            Colours.withOpacity(tile == Tile.WALL ? Colours.INK : Colours.COVER, WALL_VEIL));
                }
                if (tile == Tile.WALL && side >= 6) {
                    pen.line(at.x(x + 0.2), at.y(y + 0.8), at.x(x + 0.8), at.y(y + 0.2), 1, Colours.STEEL);
                    pen.line(at.x(x + 0.2), at.y(y + 0.2), at.x(x + 0.8), at.y(y + 0.8), 1, Colours.STEEL);
                }
            }
        }
    }
}
