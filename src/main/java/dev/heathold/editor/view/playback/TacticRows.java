package dev.heathold.editor.view.playback;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.experiment.Conditions;
import dev.heathold.bots.NamedBot;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.editor.playback.BotChoice;
import dev.heathold.editor.playback.Playback;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.files.FxDialogs;
import dev.heathold.editor.view.rules.SettingControl;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The controls that choose a tactic or a bot. */
public final class TacticRows {
    /** A program goes by its whole command. */
    private static final int MAX_NAME_WIDTH = 240;

    private TacticRows() {}

    /** Returns the list of tactics, which gives way to the name of a bot while that plays. */
    public static Node tactic(Workspace work, String id) {
        ComboBox<String> tactic = Widgets.spoken(
                id,
                "The tactic",
                Widgets.stretched(
                        SettingControl.of(work.edited, Settings.TACTIC).choices()));
        work.bots.bot.watch(bot -> tactic.setDisable(bot.isPresent()));
        Label bot = Widgets.named(id + "-bot", Widgets.styled(Widgets.label(""), Styles.TEXT_BOLD));
        bot.setMaxWidth(MAX_NAME_WIDTH);
        Playback playback = work.playback;
        Value<Optional<NamedBot>> player = Value.derived(
                () -> playback.open.get() ? playback.playedBy.get() : work.bots.bot.get(),
                playback.open,
                work.bots.bot);
        player.watch(playing -> {
            bot.setText(playing.map(NamedBot::name).orElse(""));
            Widgets.showIf(bot, playing.isPresent());
            Widgets.showIf(tactic, playing.isEmpty());
        });
        return Widgets.stretched(Widgets.row(tactic, bot));
    }

    /** Returns the offer of a tactic that uses what the rules allow. It takes no room unless the present one doesn't. */
    static Node squadOffer(Workspace work) {
        Label why = Widgets.named("tactic-note", Widgets.stretched(Widgets.note("")));
        HBox row = Widgets.row(
                why,
                Widgets.named(
                        "use-squad",
                        Widgets.button(
                                "Use squad",
                                () -> work.edited.apply(
                                        "set tactic", room -> room.with(Settings.TACTIC, Tactic.SQUAD)))));
        Value<Optional<Scenario>> besieged = work.playback.moment.result.map(moment -> moment.map(SiegeMoment::room));
        besieged.watch(room -> {
            Optional<String> unused = room.filter(
                            played -> work.playback.playedBy.get().isEmpty()
                                    && work.classroom.lesson.get().isEmpty())
                    .flatMap(Conditions::unusedIn);
            why.setText(unused.map(Figures::sentence).orElse(""));
            Widgets.showIf(row, unused.isPresent());
        });
        return row;
    }

    public static Node bot(Workspace work) {
        BotChoice bots = work.bots;
        Command none = new Command("No bot", bots::useNone)
                .enabledWhen(() -> !bots.name.get().isEmpty(), bots.name);
        Label playing = Widgets.named("bot-name", Widgets.note(""));
        MenuButton menu = Widgets.menu(
                "Your bot",
                List.of(
                        new Command("Choose a Java file…", bots::chooseFile),
                        new Command("Start from the example…", bots::startNew),
                        new Command("Run a program…", () -> askForCommand(playing, bots)),
                        none));
        Widgets.named(
                "bot",
                Widgets.explained(menu, "Play code of your own in place of the tactic. It runs with your rights."));
        Value.watchAll(
                () -> {
                    playing.setText(
                            bots.bot.get().isPresent()
                                    ? bots.name.get() + " plays in place of the tactic. Saving it loads it again."
                                    : bots.name.get() + " isn't loaded yet.");
                    Widgets.showIf(playing, !bots.name.get().isEmpty());
                },
                bots.name,
                bots.bot);
        return new VBox(4, menu, playing);
    }

    private static void askForCommand(Node owner, BotChoice bots) {
        TextField command = Widgets.named("bot-command", new TextField());
        command.setPromptText("python3 scenarios/bots/kiter.py");
        command.setPrefColumnCount(34);
        Dialog<ButtonType> form = FxDialogs.form(
                owner.getScene().getWindow(),
                "Run a program as the bot",
                "Run it",
                new VBox(8, command, Widgets.note("It gets a line of JSON each tick, and answers with its orders.")));
        FxDialogs.confirmButton(form)
                .disableProperty()
                .bind(command.textProperty().map(String::isBlank));
        form.setOnShown(event -> Platform.runLater(command::requestFocus));
        if (FxDialogs.confirmed(form)) {
            bots.useCommand(command.getText().strip());
        }
    }

    /** Returns what is wrong with the bot, which takes no room while nothing is. */
    static Node problem(BotChoice bots) {
        Label label = Widgets.named("bot-problem", Widgets.styled(Widgets.label(""), Styles.DANGER));
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.setMaxHeight(72);
        bots.problem.watch(problem -> {
            label.setText(problem.length() > 600 ? problem.substring(0, 600) + "…" : problem);
            Widgets.showIf(label, !problem.isEmpty());
        });
        return label;
    }
}
