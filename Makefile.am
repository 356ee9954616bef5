AM_CPPFLAGS = -I$(srcdir)/src \
	$(INIH_CFLAGS) $(ZLIB_CFLAGS) $(JANSSON_CFLAGS) $(CURSES_CFLAGS) \
	$(SQLITE_CFLAGS) $(READOSM_CFLAGS) $(CURL_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr

noinst_LIBRARIES = libgame.a libfront.a
GAME_LIBS = libgame.a $(INIH_LIBS) $(ZLIB_LIBS) $(SQLITE_LIBS)

libgame_a_SOURCES = \
	src/base/diag.c src/base/diag.h src/base/file.c src/base/file.h src/base/fixed.c \
	src/base/fixed.h src/base/heap.c src/base/heap.h src/base/index.c src/base/index.h \
	src/base/interrupt.c src/base/interrupt.h src/base/lines.c src/base/lines.h src/base/mem.c \
	src/base/mem.h src/base/pcg.c src/base/pcg.h src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h src/base/vec.c src/base/vec.h \
	src/rules/effect.c src/rules/effect.h src/rules/expr.c src/rules/expr.h src/rules/node.c \
	src/rules/node.h src/rules/parser.c src/rules/parser.h src/rules/phrase.c \
	src/rules/phrase.h src/rules/term.c src/rules/term.h src/rules/vocabulary.h \
	src/tuning/action_defs.c src/tuning/action_defs.h src/tuning/arc_defs.c \
	src/tuning/arc_defs.h src/tuning/changes.c src/tuning/changes.h src/tuning/check.c \
	src/tuning/check.h src/tuning/fields.c src/tuning/hint_defs.c src/tuning/hint_defs.h \
	src/tuning/life_defs.c src/tuning/life_defs.h src/tuning/link.c src/tuning/link.h \
	src/tuning/lint.c src/tuning/lint.h src/tuning/load.c src/tuning/load.h \
	src/tuning/lot_defs.c src/tuning/lot_defs.h src/tuning/money_defs.c \
	src/tuning/money_defs.h src/tuning/motive_defs.c src/tuning/motive_defs.h \
	src/tuning/office_defs.c src/tuning/office_defs.h src/tuning/paper_defs.c \
	src/tuning/paper_defs.h src/tuning/person_defs.c src/tuning/person_defs.h \
	src/tuning/place_defs.c src/tuning/place_defs.h src/tuning/project_defs.c \
	src/tuning/project_defs.h src/tuning/rivalry_defs.c src/tuning/rivalry_defs.h \
	src/tuning/schema.h src/tuning/section.c src/tuning/section.h src/tuning/social_defs.c \
	src/tuning/social_defs.h src/tuning/source.c src/tuning/source.h src/tuning/stakes_defs.c \
	src/tuning/stakes_defs.h src/tuning/step.c src/tuning/step.h src/tuning/town_defs.c \
	src/tuning/town_defs.h src/tuning/trait_defs.c src/tuning/trait_defs.h src/tuning/tuning.c \
	src/tuning/tuning.h src/tuning/values.c src/tuning/values.h src/tuning/want_defs.c \
	src/tuning/want_defs.h src/tuning/work_defs.c src/tuning/work_defs.h \
	src/world/alarm.c src/world/alarm.h src/world/archive.h src/world/body.c src/world/body.h \
	src/world/bond.c src/world/bond.h src/world/chronicle.c src/world/chronicle.h \
	src/world/clock.c src/world/clock.h src/world/council.c src/world/council.h \
	src/world/drift.c src/world/drift.h src/world/economy.h src/world/hopes.h src/world/ids.h \
	src/world/intrigue.c src/world/intrigue.h src/world/knowledge.c src/world/knowledge.h \
	src/world/ledger.c src/world/ledger.h src/world/lot.c src/world/lot.h src/world/player.c \
	src/world/player.h src/world/prose.c src/world/prose.h src/world/scene.c src/world/scene.h \
	src/world/scope.c src/world/scope.h src/world/stakes.h src/world/town.c src/world/town.h \
	src/world/words.h src/world/world.c src/world/world.h src/world/world_words.c \
	src/person/age.c src/person/age.h src/person/audition.c src/person/audition.h \
	src/person/bonds.c src/person/bonds.h src/person/care.c src/person/care.h \
	src/person/career_ladder.c src/person/career_ladder.h src/person/character_words.c \
	src/person/feeling_words.c src/person/identity_words.c src/person/influence.c \
	src/person/influence.h src/person/kin.c src/person/kin.h src/person/looks.c \
	src/person/looks.h src/person/mood.c src/person/mood.h src/person/needs.c \
	src/person/needs.h src/person/pair_words.c src/person/presence.c src/person/presence.h \
	src/person/rapport.c src/person/rapport.h src/person/skills.c src/person/skills.h \
	src/person/traits.c src/person/traits.h src/person/words.h \
	src/lot/bills.c src/lot/bills.h src/lot/edit.c src/lot/edit.h src/lot/edit_plan.c \
	src/lot/edit_plan.h src/lot/furnish.c src/lot/furnish.h src/lot/hazard_words.c \
	src/lot/house.c src/lot/house.h src/lot/lot_words.c src/lot/objects.c src/lot/objects.h \
	src/lot/path.c src/lot/path.h src/lot/room_words.c src/lot/rooms.c src/lot/rooms.h \
	src/lot/storage.c src/lot/storage.h src/lot/words.h \
	src/save/civic_layout.c src/save/columns.h src/save/format2.c src/save/format2.h \
	src/save/intrigue_layout.c src/save/layout.h src/save/read.c src/save/save.h \
	src/save/scene_layout.c src/save/sealed.c src/save/sealed.h src/save/stakes_layout.c \
	src/save/town_layout.c src/save/verify.c src/save/verify.h src/save/world_layout.c \
	src/save/write.c \
	src/act/act_words.c src/act/approach.c src/act/approach.h src/act/autonomy.c \
	src/act/autonomy.h src/act/offers.c src/act/offers.h src/act/orders.c src/act/orders.h \
	src/act/places.c src/act/places.h src/act/score.c src/act/score.h src/act/shortlist.c \
	src/act/shortlist.h src/act/steps.c src/act/steps.h src/act/task.c src/act/task.h \
	src/act/timing.c src/act/timing.h \
	src/act/verdict.c src/act/verdict.h src/act/words.h \
	src/money/bailiff.c src/money/bailiff.h src/money/business.c src/money/business.h \
	src/money/business_words.c src/money/debts.c src/money/debts.h src/money/deeds.c \
	src/money/deeds.h src/money/drags.c src/money/drags.h src/money/economy.c \
	src/money/economy.h src/money/establish.c src/money/establish.h src/money/figures.c \
	src/money/figures.h src/money/legacy.c src/money/legacy.h src/money/manager.c \
	src/money/manager.h src/money/market.c src/money/market.h src/money/money_words.c \
	src/money/payroll.c src/money/payroll.h src/money/words.h src/money/worth.c \
	src/money/worth.h \
	src/office/campaign.c src/office/campaign.h src/office/election.c src/office/election.h \
	src/office/meeting.c src/office/meeting.h src/office/office.c src/office/office.h \
	src/office/office_words.c src/office/seats.c src/office/seats.h src/office/votes.c \
	src/office/votes.h src/office/words.h \
	src/town/arcs.c src/town/arcs.h src/town/casting.c src/town/casting.h \
	src/town/census_words.c src/town/change_words.c src/town/couples.c src/town/couples.h \
	src/town/culling.c src/town/culling.h src/town/draft.c src/town/draft.h \
	src/town/family_words.c src/town/founding.c src/town/founding.h src/town/homes.c \
	src/town/homes.h src/town/life.c src/town/life.h src/town/meetings.c src/town/meetings.h \
	src/town/passers_by.c src/town/passers_by.h src/town/passes.c src/town/passes.h \
	src/town/past.c src/town/past.h src/town/people.c src/town/people.h src/town/plan.c \
	src/town/plan.h src/town/routine.c src/town/routine.h src/town/story_words.c \
	src/town/street_map.c src/town/street_map.h src/town/vacancies.c src/town/vacancies.h \
	src/town/ways.c src/town/ways.h src/town/words.h \
	src/motive/choice.c src/motive/choice.h src/motive/impulses.c src/motive/impulses.h \
	src/motive/lies.c src/motive/lies.h src/motive/motive_words.c src/motive/motives.c \
	src/motive/appointments.c src/motive/appointments.h \
	src/motive/move_news.c src/motive/move_news.h \
	src/motive/motives.h src/motive/moves.c src/motive/moves.h src/motive/plots.c \
	src/motive/plots.h src/motive/secrets.c src/motive/secrets.h src/motive/words.h \
	src/stakes/illness.c src/stakes/illness.h src/stakes/pacing.c src/stakes/pacing.h \
	src/stakes/selling.c src/stakes/selling.h src/stakes/stakes_words.c src/stakes/weather.c \
	src/stakes/weather.h src/stakes/words.h \
	src/paper/brief.c src/paper/brief.h src/paper/causes.c src/paper/causes.h \
	src/paper/civic_words.c src/paper/clippings.c src/paper/clippings.h src/paper/compose.c \
	src/paper/compose.h src/paper/desk.c src/paper/desk.h src/paper/editor.c \
	src/paper/editor.h src/paper/event_words.c src/paper/foot.c src/paper/foot.h \
	src/paper/history.c src/paper/history.h src/paper/introduce.c src/paper/introduce.h \
	src/paper/margin.c src/paper/margin.h src/paper/page.c src/paper/page.h \
	src/paper/patterns.c src/paper/patterns.h src/paper/press_words.c src/paper/promises.c \
	src/paper/promises.h src/paper/rank.c src/paper/rank.h src/paper/readers.c \
	src/paper/readers.h src/paper/seal.c src/paper/seal.h src/paper/tree.c src/paper/tree.h \
	src/paper/words.h \
	src/social/conversation.c src/social/conversation.h src/social/hearsay.c \
	src/social/hearsay.h src/social/social.c src/social/social.h src/social/social_words.c \
	src/social/visit.c src/social/visit.h src/social/words.h \
	src/household/confide.c src/household/confide.h src/household/cup.c src/household/cup.h \
	src/household/dealings.c src/household/dealings.h src/household/dilemma.c \
	src/household/dilemma.h src/household/dynasty.c src/household/dynasty.h \
	src/household/feud.c src/household/feud.h src/household/feud_words.c \
	src/household/dynasty_words.c src/household/estate.c src/household/estate.h \
	src/household/fortune_words.c src/household/happenings.c src/household/happenings.h \
	src/household/home_words.c src/household/house_show.c src/household/house_show.h \
	src/household/household.c src/household/household.h src/household/household_editor.c \
	src/household/household_editor.h src/household/household_file.h \
	src/household/household_read.c src/household/household_write.c src/household/offer_words.c \
	src/household/project_course.c src/household/project_draw.c \
	src/household/project_parts.h src/household/project_text.c \
	src/household/projects.c src/household/projects.h src/household/promotion.c \
	src/household/promotion.h src/household/rent.c src/household/rent.h \
	src/household/rivalry_words.c src/household/scenes.c src/household/scenes.h \
	src/household/schemes.c src/household/schemes.h src/household/school.c \
	src/household/honours.c src/household/honours.h \
	src/household/school.h src/household/succession.c src/household/succession.h \
	src/household/tenancy.c src/household/tenancy.h src/household/travel.c \
	src/household/travel.h src/household/wants.c src/household/wants.h \
	src/household/weak_points.c src/household/weak_points.h src/household/wish.c \
	src/household/wish.h src/household/words.h src/household/work.c src/household/work.h \
	src/household/work_words.c \
	src/store/database.c src/store/database.h src/store/folder.c src/store/folder.h \
	src/store/packing.c src/store/packing.h src/store/rows.c src/store/rows.h \
	src/store/scores.c src/store/scores.h src/store/store.c src/store/store.h \
	src/store/turns.c src/store/turns.h \
	src/game/days.c src/game/days.h src/game/game.c src/game/game.h src/game/mods.c \
	src/game/mods.h src/game/new_game.c src/game/new_game.h src/game/players.c \
	src/game/players.h src/game/restore.c src/game/restore.h src/game/vocabulary.c \
	src/game/vocabulary.h \
	src/command/argument.c src/command/argument.h src/command/building_commands.c \
	src/command/business_commands.c src/command/command.c src/command/command.h \
	src/command/entry.c src/command/entry.h src/command/household_commands.c \
	src/command/journal.c src/command/journal.h src/command/money_commands.c \
	src/command/move_commands.c src/command/office_commands.c src/command/trial.c \
	src/command/trial.h src/command/typed_talk_commands.c src/command/wizard_commands.c \
	src/view/actions_menu.c src/view/answer_page.c src/view/building_menu.c \
	src/view/matter_menus.c src/view/matter_menus.h \
	src/view/card_matters.c src/view/card_matters.h \
	src/view/people_menu.c \
	src/view/card_news.c src/view/card_news.h \
	src/view/business_page.c src/view/campaign_page.c src/view/card_page.c \
	src/view/catalogue_menu.c src/view/character_page.c src/view/choices.c src/view/choices.h \
	src/view/consequences.c src/view/consequences.h \
	src/view/config.c src/view/config.h src/view/council_page.c src/view/cup_page.c \
	src/view/deal_menu.c src/view/decision_page.c src/view/errand_page.c \
	src/view/family_page.c src/view/figures_page.c src/view/game_menu.c src/view/go_menu.c \
	src/view/goals_menu.c src/view/help_page.c src/view/homes_menu.c src/view/household_page.c \
	src/view/inspector_page.c src/view/keymap.c src/view/keymap.h src/view/loans_menu.c \
	src/view/lobby.c src/view/lobby.h src/view/makers.h src/view/matter_moves.c \
	src/view/matters.c \
	src/view/matters_page.c src/view/means.c src/view/messages_page.c src/view/money_page.c \
	src/view/moves_menu.c src/view/names_menu.c src/view/paper_page.c src/view/person_page.c \
	src/view/players_menu.c src/view/press_menu.c src/view/project_page.c \
	src/view/property_menu.c src/view/recovery_menu.c src/view/relationships_page.c \
	src/view/rooms_page.c src/view/screens.c src/view/screens.h src/view/sequel_page.c \
	src/view/settings_menu.c src/view/shopkeeping_menu.c src/view/sightings.c \
	src/view/honours_page.c \
	src/view/sightings.h src/view/story_page.c src/view/succession_page.c src/view/talk_menu.c \
	src/view/view.c src/view/view.h src/view/why_page.c src/view/work_menu.c

libfront_a_SOURCES = \
	src/cli/balance.c src/cli/balance_stakes.c src/cli/dump.c src/cli/dump_civic.c \
	src/cli/dump_civic.h src/cli/exchange.c src/cli/hosted.c src/cli/hosted.h \
	src/cli/installed_mods.c src/cli/installed_mods.h src/cli/invocation.c \
	src/cli/invocation.h src/cli/line_mode.c src/cli/log.c src/cli/manage.c src/cli/markup.c \
	src/cli/markup.h src/cli/options.c src/cli/options.h src/cli/output.c src/cli/output.h \
	src/cli/pages.c src/cli/people.c src/cli/run.c src/cli/sharing.c src/cli/show.c \
	src/cli/subcommand.c src/cli/subcommand.h src/cli/view_text.c src/cli/view_text.h \
	src/ui/app.c src/ui/app.h src/ui/browse.c src/ui/browse.h src/ui/build_screen.c \
	src/ui/build_screen.h src/ui/card.c src/ui/card.h src/ui/chips.c src/ui/chips.h \
	src/ui/counsel.c src/ui/counsel.h src/ui/creation_screen.c src/ui/creation_screen.h \
	src/ui/decision.c src/ui/decision.h src/ui/draw.c src/ui/draw.h src/ui/hints.c \
	src/ui/hints.h src/ui/house_tour.c src/ui/house_tour.h src/ui/inspect.c src/ui/inspect.h \
	src/ui/keys.c src/ui/keys.h src/ui/lobby_screen.c src/ui/lobby_screen.h src/ui/lot_map.c \
	src/ui/lot_map.h src/ui/main_screen.c src/ui/main_screen.h src/ui/menu.c src/ui/menu.h \
	src/ui/message_strip.c src/ui/message_strip.h src/ui/model_client.c src/ui/model_client.h \
	src/ui/overlay.c src/ui/overlay.h src/ui/pager.c src/ui/pager.h src/ui/panes.c \
	src/ui/panes.h src/ui/play.c src/ui/play.h src/ui/roster.c src/ui/roster.h \
	src/ui/settings.c src/ui/settings.h src/ui/sidebar.c src/ui/sidebar.h \
	src/ui/start_screen.c src/ui/start_screen.h src/ui/term.c src/ui/term.h src/ui/town_map.c \
	src/ui/town_map.h src/ui/typed_talk.c src/ui/typed_talk.h

if HAVE_READOSM
libfront_a_SOURCES += \
	src/osm/extract.c src/osm/extract.h src/osm/formats.h src/osm/neighbourhood.c \
	src/osm/neighbourhood.h src/osm/pbf.c src/osm/xml.c
endif

dist_pkgdata_DATA = \
	data/hints.ini data/settings.ini data/starts.ini data/tags.ini

activitiesdir = $(pkgdatadir)/activities
dist_activities_DATA = \
	data/activities/arts.ini data/activities/baking.ini data/activities/bathroom.ini \
	data/activities/bedroom.ini data/activities/company.ini data/activities/computer.ini \
	data/activities/garden.ini data/activities/kitchen.ini data/activities/living.ini \
	data/activities/mirror.ini data/activities/music.ini data/activities/recipe_book.ini \
	data/activities/recipes.ini data/activities/sky.ini data/activities/sport.ini \
	data/activities/study.ini data/activities/workshop.ini

arcsdir = $(pkgdatadir)/arcs
dist_arcs_DATA = \
	data/arcs/arcs_civic.ini data/arcs/arcs_family.ini data/arcs/arcs_feuds.ini \
	data/arcs/arcs_friends.ini data/arcs/arcs_love.ini data/arcs/arcs_moving.ini \
	data/arcs/arcs_parting.ini data/arcs/arcs_quarrels.ini data/arcs/arcs_strains.ini \
	data/arcs/arcs_work.ini

decisionsdir = $(pkgdatadir)/decisions
dist_decisions_DATA = \
	data/decisions/child_dilemmas.ini data/decisions/comfort_dilemmas.ini \
	data/decisions/dilemmas.ini data/decisions/heir_dilemmas.ini \
	data/decisions/home_dilemmas.ini data/decisions/neighbour_dilemmas.ini

familydir = $(pkgdatadir)/family
dist_family_DATA = \
	data/family/aims.ini data/family/childhood.ini data/family/contests.ini \
	data/family/death.ini data/family/founders.ini data/family/legacies.ini \
	data/family/marriage.ini data/family/nursery.ini data/family/projects.ini \
	data/family/feud.ini data/family/honours.ini \
	data/family/sacrifices.ini data/family/standing.ini \
	data/family/school.ini data/family/succession.ini data/family/together.ini

householdsdir = $(pkgdatadir)/households
dist_households_DATA = \
	data/households/delaney.ini data/households/marsh.ini data/households/okafor.ini \
	data/households/pargeter.ini data/households/students.ini data/households/thorne.ini

lotdir = $(pkgdatadir)/lot
dist_lot_DATA = \
	data/lot/furniture.ini data/lot/hazards.ini data/lot/house.ini data/lot/rooms.ini \
	data/lot/upkeep.ini

moneydir = $(pkgdatadir)/money
dist_money_DATA = \
	data/money/money.ini data/money/premises.ini data/money/trades.ini

officedir = $(pkgdatadir)/office
dist_office_DATA = \
	data/office/bylaws.ini data/office/council.ini

paperdir = $(pkgdatadir)/paper
dist_paper_DATA = \
	data/paper/aim_news.ini \
	data/paper/business_news.ini data/paper/columns.ini data/paper/council_news.ini \
	data/paper/decision_news.ini data/paper/family_news.ini data/paper/money_news.ini \
	data/paper/neighbour_news.ini data/paper/paper.ini data/paper/patterns_endings.ini \
	data/paper/patterns_fortune.ini data/paper/patterns_love.ini \
	data/paper/patterns_quarrels.ini data/paper/retired.ini data/paper/society.ini \
	data/paper/stories.ini data/paper/themes.ini

peopledir = $(pkgdatadir)/people
dist_people_DATA = \
	data/people/emotions.ini data/people/fears.ini data/people/fears_town.ini \
	data/people/looks.ini data/people/names.ini data/people/needs.ini data/people/skills.ini \
	data/people/stages.ini data/people/tastes.ini data/people/tastes_more.ini \
	data/people/traits.ini data/people/traits_conscience.ini data/people/traits_temper.ini

plotsdir = $(pkgdatadir)/plots
dist_plots_DATA = \
	data/plots/afterwards.ini data/plots/between_players.ini data/plots/getting_on.ini \
	data/plots/good_turns.ini data/plots/good_will.ini data/plots/ill_will.ini \
	data/plots/motives.ini data/plots/move_stories.ini data/plots/press.ini \
	data/plots/rivalry.ini data/plots/secrets.ini

socialdir = $(pkgdatadir)/social
dist_social_DATA = \
	data/social/bonds.ini data/social/gossip.ini data/social/reactions.ini \
	data/social/socials_ages.ini data/social/socials_family.ini \
	data/social/socials_friendly.ini data/social/socials_funny.ini \
	data/social/socials_mean.ini data/social/socials_mischief.ini \
	data/social/socials_romantic.ini data/social/speech.ini data/social/talk.ini \
	data/social/visits.ini

stakesdir = $(pkgdatadir)/stakes
dist_stakes_DATA = \
	data/stakes/claims.ini data/stakes/difficulty.ini data/stakes/early_troubles.ini \
	data/stakes/heirs_troubles.ini data/stakes/illness.ini data/stakes/matters.ini \
	data/stakes/reckonings.ini data/stakes/strategies.ini data/stakes/troubles.ini \
	data/stakes/weather.ini

towndir = $(pkgdatadir)/town
dist_town_DATA = \
	data/town/fates.ini data/town/passes.ini data/town/places.ini data/town/routines.ini \
	data/town/town.ini data/town/venues.ini

wantsdir = $(pkgdatadir)/wants
dist_wants_DATA = \
	data/wants/aspirations.ini data/wants/projects_house.ini data/wants/rewards.ini \
	data/wants/rewards_town.ini data/wants/wants.ini data/wants/wants_self.ini \
	data/wants/wants_world.ini

workdir = $(pkgdatadir)/work
dist_work_DATA = \
	data/work/careers.ini data/work/posts.ini data/work/work.ini

examplesdir = $(pkgdatadir)/examples
potterydir = $(examplesdir)/pottery
dist_pottery_DATA = data/examples/pottery/pottery.ini
thirstdir = $(examplesdir)/thirst
dist_thirst_DATA = data/examples/thirst/thirst.ini
marrowdir = $(examplesdir)/marrow
dist_marrow_DATA = data/examples/marrow/marrow.ini

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/completion/porchlight

# The game is linked twice: one reads the data beside the sources, and one the installed data.
noinst_PROGRAMS = porchlight
porchlight_SOURCES = src/main.c
porchlight_CPPFLAGS = $(AM_CPPFLAGS) -DDATA_FOLDER='"$(SOURCE_FOLDER)/data"' \
	-DVOICE_PROGRAM='"$(abs_builddir)/porchlight-voice$(EXEEXT)"'
porchlight_LDADD = libfront.a $(GAME_LIBS) $(JANSSON_LIBS) $(CURSES_LIBS) $(READOSM_LIBS) -lm
porchlight_DEPENDENCIES = libfront.a libgame.a

bin_PROGRAMS = installed/porchlight
installed_porchlight_SOURCES = src/main.c
installed_porchlight_CPPFLAGS = $(AM_CPPFLAGS) -DDATA_FOLDER='"$(pkgdatadir)"' \
	-DVOICE_PROGRAM="\"$(pkglibexecdir)/$$(echo porchlight-voice | sed '$(transform)')$(EXEEXT)\""
installed_porchlight_LDADD = $(porchlight_LDADD)
installed_porchlight_DEPENDENCIES = $(porchlight_DEPENDENCIES)

# Configuring again with another prefix must reach the path that is compiled in.
$(installed_porchlight_OBJECTS): Makefile

if HAVE_CURL
pkglibexec_PROGRAMS = porchlight-voice
porchlight_voice_SOURCES = src/voice_main.c
porchlight_voice_LDADD = libgame.a $(JANSSON_LIBS) $(CURL_LIBS)
porchlight_voice_DEPENDENCIES = libgame.a
endif

dist_man_MANS = man/porchlight.6 man/porchlight-rules.7 man/porchlight-hacking.7
nodist_man_MANS = man/porchlight-data.5
CLEANFILES = $(nodist_man_MANS) man/reference.roff

noinst_PROGRAMS += man/reference
man_reference_SOURCES = man/reference.c
man_reference_LDADD = $(GAME_LIBS)
man_reference_DEPENDENCIES = libgame.a

man/porchlight-data.5: man/porchlight-data.5.in man/reference$(EXEEXT)
	$(AM_V_GEN)man/reference$(EXEEXT) >man/reference.roff
	$(AM_V_at)sed '/^\.\\" REFERENCE/r man/reference.roff' $(srcdir)/man/porchlight-data.5.in >$@

tests_suite_SOURCES = \
	tests/forkpty.h tests/main.c tests/program.c tests/program.h tests/sabotage.c \
	tests/sabotage.h tests/shared_town.c tests/shared_town.h tests/stage.c tests/support.c \
	tests/support.h \
	tests/balance/balance_test.c tests/balance/economy_test.c tests/balance/editions_test.c \
	tests/balance/generations_test.c tests/balance/intrigue_test.c tests/balance/life_test.c \
	tests/balance/morgue_test.c tests/balance/personality_test.c tests/balance/soak_test.c \
	tests/balance/strategies_test.c \
	tests/mechanisms/action_test.c tests/mechanisms/aims_test.c tests/mechanisms/asks_test.c \
	tests/mechanisms/autonomy_test.c tests/mechanisms/base_test.c \
	tests/mechanisms/bonds_test.c tests/mechanisms/building_test.c tests/mechanisms/cast.c \
	tests/mechanisms/cast.h tests/mechanisms/character_test.c tests/mechanisms/children_test.c \
	tests/mechanisms/content_test.c \
	tests/mechanisms/patterns_test.c \
	tests/mechanisms/editor_test.c \
	tests/mechanisms/feud_test.c \
	tests/mechanisms/hazards_test.c tests/mechanisms/heirs_test.c tests/mechanisms/homes.c \
	tests/mechanisms/homes.h tests/mechanisms/leaving_test.c \
	tests/mechanisms/still_town.c tests/mechanisms/still_town.h \
	tests/mechanisms/shops_test.c \
	tests/mechanisms/money_test.c \
	tests/mechanisms/needs_test.c tests/mechanisms/newsroom.c tests/mechanisms/newsroom.h \
	tests/mechanisms/obituaries_test.c tests/mechanisms/office_test.c \
	tests/mechanisms/plots_test.c tests/mechanisms/press_test.c \
	tests/mechanisms/projects_test.c tests/mechanisms/rooms_test.c \
	tests/mechanisms/rules_test.c tests/mechanisms/save_test.c tests/mechanisms/scenes_test.c \
	tests/mechanisms/scandals_test.c \
	tests/mechanisms/secrets_test.c tests/mechanisms/stakes_test.c \
	tests/mechanisms/talk_test.c tests/mechanisms/town_test.c tests/mechanisms/troubles_test.c \
	tests/mechanisms/tuning_test.c tests/mechanisms/visit_test.c tests/mechanisms/wants_test.c \
	tests/mechanisms/wording_test.c tests/mechanisms/work_test.c \
	tests/program/away_test.c tests/program/by_lines_test.c tests/program/civic_test.c \
	tests/program/cli_test.c tests/program/cup_test.c \
	tests/program/hiring_test.c \
	tests/program/deals_test.c \
	tests/program/exchange_test.c \
	tests/program/faults_test.c tests/program/hosted_test.c tests/program/losses_test.c \
	tests/program/map_test.c tests/program/mods_test.c tests/program/release_test.c \
	tests/program/rivals_test.c tests/program/sharing_test.c tests/program/store_test.c \
	tests/pages.c tests/pages.h \
	tests/program/family_pages_test.c \
	tests/program/town_pages_test.c \
	tests/program/views_test.c \
	tests/screen/monkey_test.c tests/screen/saving_test.c \
	tests/screen/build_mode_test.c \
	tests/screen/screen_test.c \
	tests/screen/card_test.c \
	tests/screen/sitting_test.c tests/screen/terminal_test.c tests/screen/voice_test.c
tests_suite_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TEST_CFLAGS) \
	-DSOURCE_FOLDER='"$(SOURCE_FOLDER)"' \
	-DPROGRAM='"$(abs_builddir)/porchlight$(EXEEXT)"'
tests_suite_LDADD = $(porchlight_LDADD) $(TEST_LIBS) -lutil
tests_suite_DEPENDENCIES = $(porchlight_DEPENDENCIES)

if HAVE_TEST_LIBRARIES
check_PROGRAMS = tests/suite
# The longest come first, so that they end together.
TESTS = tests/balance.sh tests/screen.sh tests/sabotage.sh tests/program.sh tests/mechanisms.sh \
	tests/layers.sh tests/circles.sh

# The statistical tests at full size: ten towns of ten generations, and the like.
check-long: all tests/suite$(EXEEXT)
	PORCHLIGHT_LONG=1 tests/suite$(EXEEXT) generations life editions building faults \
		morgue economy intrigue soak sharing deals rivals cup by_lines monkey
else
check-local:
	@echo "make check needs cmocka and vterm: install libcmocka-dev and libvterm-dev" >&2; false
endif

EXTRA_PROGRAMS = tests/tools/probe tests/tools/journal_cost tests/tools/fuzz
CLEANFILES += $(EXTRA_PROGRAMS)
tests_tools_probe_SOURCES = tests/tools/probe.c
tests_tools_probe_LDADD = -lutil
tests_tools_journal_cost_SOURCES = tests/tools/journal_cost.c
tests_tools_journal_cost_CPPFLAGS = $(tests_suite_CPPFLAGS)
tests_tools_journal_cost_LDADD = $(GAME_LIBS)
tests_tools_fuzz_SOURCES = tests/tools/fuzz.c
tests_tools_fuzz_CPPFLAGS = $(porchlight_CPPFLAGS)
tests_tools_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_tools_fuzz_LDADD = $(GAME_LIBS)
tests_tools_fuzz_DEPENDENCIES = libgame.a

.PHONY: bench check-long
bench: all tests/tools/probe$(EXEEXT) tests/tools/journal_cost$(EXEEXT)
	$(srcdir)/tests/tools/bench.sh

EXTRA_DIST = bootstrap man/porchlight-data.5.in tests/layers.sh tests/circles.sh tests/compilers.sh \
	tests/mechanisms.sh tests/program.sh tests/sabotage.sh tests/balance.sh tests/hosting.sh tests/package.sh \
	tests/screen.sh tests/fixtures tests/tools/bench.sh tests/tools/fuzz.sh
