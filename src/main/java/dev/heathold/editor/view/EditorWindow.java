package dev.heathold.editor.view;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.experiments.ViewPicture;
import dev.heathold.editor.view.lessons.LessonCard;
import dev.heathold.editor.view.map.MapKey;
import dev.heathold.editor.view.map.PaneView;
import dev.heathold.editor.view.playback.SiegePlayer;
import dev.heathold.editor.view.widgets.Keyboard;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import java.io.File;
import java.util.Objects;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Lays out the window, and handles what belongs to the whole of it: its title, its theme, drops and closing. */
public final class EditorWindow {
    private final Stage stage;
    private final Workspace work;
    private final HeldKeys keys;

    private EditorWindow(Stage stage, Workspace work) {
        this.stage = stage;
        this.work = work;
        keys = new HeldKeys(work);
    }

    public static void show(Stage stage, Workspace work) {
        new EditorWindow(stage, work).show();
    }

    private void show() {
        work.preferences.dark.watch(dark -> Application.setUserAgentStylesheet(
                (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));

        Commands commands = new Commands(work, stage);
        // The menus list the sidebar's pages, so the room's side of the window comes first.
        Node room = room(commands);
        MenuBar menus = new Menus(work, commands, stage).bar();
        Scene scene = new Scene(layout(commands, room, menus));
        Keyboard.keepMenusOpen(menus, scene);
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), commands.redo::run);
        Keyboard.attach(work, scene);
        scene.getStylesheets()
                .add(Objects.requireNonNull(EditorWindow.class.getResource("editor.css"))
                        .toExternalForm());
        scene.addEventFilter(KeyEvent.ANY, keys::handle);
        acceptDrops(scene);
        work.rooms.logged.onChange(() -> {
            if (!work.rooms.logged.get().isEmpty()) {
                commands.showPage(Commands.RESEARCH);
            }
        });
        stage.setScene(scene);

        stage.getIcons()
                .add(new Image(Objects.requireNonNull(EditorWindow.class.getResource("icon.png"))
                        .toExternalForm()));
        stage.focusedProperty().addListener((property, was, focused) -> keys.release());
        Value.watchAll(
                () -> stage.setTitle((work.edited.status.get().modified() ? "• " : "")
                        + SafeText.forLine(work.file.title()) + " – Heathold"),
                work.edited.status,
                work.file.path);

        Timeline clock = new Timeline(
                new KeyFrame(Duration.seconds(0.5), event -> work.positions.tick()),
                new KeyFrame(Duration.seconds(1), event -> {
                    work.positions.tick();
                    work.disk.check();
                    work.bots.check();
                    work.link.check();
                }));
        clock.setCycleCount(Animation.INDEFINITE);
        clock.play();
        stage.setOnCloseRequest(event -> {
            scene.getRoot().requestFocus();
            if (work.saving.mayDiscard()) {
                work.recovery.discard();
            } else {
                event.consume();
            }
        });
        stage.setOnHiding(event -> {
            clock.stop();
            work.close();
        });
        showToFit(Screen.getPrimary().getVisualBounds());
        scene.getRoot().requestFocus();
    }

    private void showToFit(Rectangle2D screen) {
        double width = Math.min(screen.getWidth(), Math.max(1280, screen.getWidth() * 0.8));
        double height = Math.min(screen.getHeight(), Math.max(720, screen.getHeight() * 0.8));
        stage.setMinWidth(Math.min(width, 1040));
        stage.setMinHeight(Math.min(height, 640));
        stage.setWidth(width - 1);
        stage.setHeight(height - 1);
        stage.show();
        // Under Openbox a new window shrinks to its least size, unless it is resized once it is up.
        Platform.runLater(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
        });
    }

    private Node room(Commands commands) {
        VBox view = Widgets.named(ViewPicture.ID, new VBox(PaneView.all(work, keys.space), MapKey.of(work)));
        view.setMinSize(0, 0);
        VBox.setVgrow(view, Priority.ALWAYS);
        VBox maps = new VBox(
                LessonCard.of(work),
                Notices.banners(work),
                view,
                SiegePlayer.of(work, commands, StageStepper.of(work, commands)));
        maps.setMinSize(0, 0);
        BorderPane room = new BorderPane(maps);
        // In the order in which Tab comes to them.
        room.setRight(new Sidebar(commands).build(work));
        room.setTop(ToolBars.top(work, commands));
        room.setLeft(ToolBars.side(work, commands));
        room.setMinSize(0, 0);
        return room;
    }

    private Parent layout(Commands commands, Node room, MenuBar menus) {
        Node status = Notices.statusBar(work);
        work.startPage.watch(shown -> room.setVisible(!shown));
        BorderPane window = new BorderPane(
                new StackPane(room, StartPage.of(work, commands)),
                ToolBars.besideMenus(work, commands, menus),
                null,
                status,
                null);
        return new StackPane(window, new CommandPalette(work, commands, menus).build());
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            work.drop(event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(event.getDragboard().hasFiles());
        });
    }
}
