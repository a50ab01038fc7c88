package dev.heathold.editor.rules;

import dev.heathold.analysis.experiment.Conditions;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.files.Dialogs;
import dev.heathold.editor.files.RoomFile;
import dev.heathold.editor.files.Saving;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.files.FileException;
import dev.heathold.files.Remark;
import dev.heathold.files.RuleFile;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts the room under a bundled rule set or a file's, and writes its rules out for other rooms. */
public final class RuleSets {

    private final EditedRoom edited;
    private final RoomFile file;
    private final Saving saving;
    private final LongJobs longJobs;
    private final Dialogs dialogs;
    private final Value<String> notice;

    public RuleSets(
            EditedRoom edited, RoomFile file, Saving saving, LongJobs longJobs, Dialogs dialogs, Value<String> notice) {
        this.edited = edited;
        this.file = file;
        this.saving = saving;
        this.longJobs = longJobs;
        this.dialogs = dialogs;
        this.notice = notice;
    }

    /** Returns the bundled rule set that the room plays by, if it plays by one unchanged. */
    public Optional<String> inUse() {
        return Conditions.ruleSetOf(edited.committed());
    }

    public String descriptionOf(String name) {
        return Conditions.bundled(name).description();
    }

    public void pick(String name) {
        use("use " + name + " rules", Conditions.bundled(name));
    }

    public void importFile() {
        dialogs.chooseToOpen("Import a rule file, or another room's rules", file.near())
                .ifPresent(path -> longJobs.start("Reading rules", workers -> RuleFile.open(path), rules -> {
                    file.spare(path);
                    use("import rules", rules);
                }));
    }

    public void export() {
        Scenario room = edited.committed();
        saving.export("Export the rules", "-rules.json", workers -> ScenarioWriter.writeRules(room));
    }

    private void use(String editName, RuleFile rules) {
        try {
            List<Remark> warnings = rules.warningsFor(edited.committed());
            edited.apply(editName, rules::applyTo);
            notice.set(warnings.stream()
                    .map(warning -> Figures.sentence(warning.toString()))
                    .collect(Collectors.joining(" ")));
        } catch (FileException misfit) {
            Workspace.report(dialogs, misfit);
        }
    }
}
