package dev.heathold.files.scenario;

import dev.heathold.files.json.Json;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the part of a file that needs no map: settings, kinds, roles and wave groups. */
public final class RulesReader {
    /** These describe one game, and make no sense mixed with another's. */
    private static final List<String> GAME = List.of("kinds", "roles", "scale", "simulation");

    private final Json.Members root;
    private final KeyReader reader;
    private final List<SettingValue<?>> settings = new ArrayList<>();
    private final List<UnknownKey> unknown = new ArrayList<>();
    private final List<ZombieKind> kinds = new ArrayList<>();
    private final List<Role> roles = new ArrayList<>();
    private final List<WaveGroup> groups = new ArrayList<>();

    RulesReader(Json.Members root, KeyReader reader) {
        this.root = root;
        this.reader = reader;
        unknown.addAll(reader.unknownIn(root, "", ScenarioKeys.TOP));
        for (String group : ScenarioKeys.SETTING_GROUPS) {
            root.find(group).ifPresent(value -> readGroup(value, group));
        }
        membersOf("kinds").forEach(kind -> kinds.add(kind(kind)));
        membersOf("roles").forEach(role -> roles.add(role(role)));
    }

    /** Reads a rule file, or the rules of a scenario. */
    public static RulesReader of(Json root, Consumer<String> warn) {
        RulesReader rules = new RulesReader(Migration.of(root.asObject("a rule file"), warn), new KeyReader(warn));
        if (Stream.of("models", "scoring").noneMatch(rules::has) && !rules.describesGame()) {
            throw root.fault("there are no rules here. A rule file has some of \"kinds\", \"roles\", \"scale\", "
                    + "\"models\", \"scoring\" and \"simulation\"");
        }
        return rules;
    }

    /** A scenario has every section, if only at its defaults. */
    private boolean has(String section) {
        return root.find("map").isPresent() || root.find(section).isPresent();
    }

    private boolean describesGame() {
        return GAME.stream().anyMatch(this::has);
    }

    /** Returns a room under these rules. A defender whose role they lack loses it. */
    public Scenario applyTo(Scenario room) {
        Settings replaced = room.settings();
        for (String group : ScenarioKeys.SETTING_GROUPS) {
            if (GAME.contains(group) ? describesGame() : has(group)) {
                replaced = replaced.with(Settings.DEFAULTS.valuesUnder(group));
            }
        }
        // How far apart a person wants positions listed is no rule of the game.
        replaced = replaced.with(Settings.SPACING, room.get(Settings.SPACING));
        Scenario.Builder builder = room.toBuilder().settings(replaced.with(settings));
        if (describesGame()) {
            List<String> names = roles.stream().map(Role::name).toList();
            builder.kinds(kinds)
                    .roles(roles)
                    .groups(groups)
                    .defenders(room.defenders().stream()
                            .map(defender -> defender.withRole(
                                    defender.role().filter(names::contains).orElse("")))
                            .toList());
        }
        return Migration.withRolesInDigest(KeyReader.build(builder, root), root);
    }

    /** Puts all that was read into a new scenario, and returns the unknown keys. */
    List<UnknownKey> fill(Scenario.Builder builder) {
        builder.settings(Settings.DEFAULTS.with(settings))
                .kinds(kinds)
                .roles(roles)
                .groups(groups);
        return unknown;
    }

    private void readGroup(Json value, String group) {
        Json.Members object = value.asObject(group);
        settings.addAll(KeyReader.settingsIn(object, Settings.inGroup(group), group));
        unknown.addAll(reader.unknownIn(object, group, ScenarioKeys.namesIn(group)));
        for (String name : ScenarioKeys.groupsIn(group)) {
            object.find(name).ifPresent(inner -> readGroup(inner, group + "." + name));
        }
        if (ScenarioKeys.GROUPS.equals(group + ".groups")) {
            object.objects("groups").forEach(item -> groups.add(group(item)));
        }
    }

    private List<Json.Member> membersOf(String section) {
        return root.given(section)
                .map(value -> value.asObject(section).members())
                .orElse(List.of());
    }

    private ZombieKind kind(Json.Member member) {
        String path = "kinds." + member.key();
        Json.Members object = member.value().asObject(path);
        return object.checked(() -> new ZombieKind(
                member.key(),
                KeyReader.settingsIn(object, ZombieKind.SETTINGS, path),
                reader.unknownIn(object, "", ScenarioKeys.KIND)));
    }

    private Role role(Json.Member member) {
        String path = "roles." + member.key();
        Json.Members object = member.value().asObject(path);
        return object.checked(() -> new Role(
                member.key(),
                KeyReader.settingsIn(object, Role.SETTINGS, path),
                reader.unknownIn(object, "", ScenarioKeys.ROLE)));
    }

    private WaveGroup group(Json.Members object) {
        return object.checked(() -> new WaveGroup(
                object.text("kind"),
                object.text("entrance"),
                KeyReader.settingsIn(object, WaveGroup.SETTINGS, ScenarioKeys.GROUPS + "." + groups.size()),
                reader.unknownIn(object, "", ScenarioKeys.GROUP)));
    }
}
