<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/packparty/PackParty">
    <file>style.css</file>
    <file compressed="true">drawings/creatures/abyss-archer.txt</file>
    <file compressed="true">drawings/creatures/anchor-angler.txt</file>
    <file compressed="true">drawings/creatures/astro-ant.txt</file>
    <file compressed="true">drawings/creatures/bubble-basslet.txt</file>
    <file compressed="true">drawings/creatures/byte-bunny.txt</file>
    <file compressed="true">drawings/creatures/cache-cat.txt</file>
    <file compressed="true">drawings/creatures/cipher-chameleon.txt</file>
    <file compressed="true">drawings/creatures/comet-camel.txt</file>
    <file compressed="true">drawings/creatures/cookie-coder.txt</file>
    <file compressed="true">drawings/creatures/coral-clown.txt</file>
    <file compressed="true">drawings/creatures/cosmic-cobra.txt</file>
    <file compressed="true">drawings/creatures/galaxy-gorilla.txt</file>
    <file compressed="true">drawings/creatures/glitch-gecko.txt</file>
    <file compressed="true">drawings/creatures/hash-hound.txt</file>
    <file compressed="true">drawings/creatures/leviathan-lamprey.txt</file>
    <file compressed="true">drawings/creatures/meteor-moose.txt</file>
    <file compressed="true">drawings/creatures/moon-jelly-monarch.txt</file>
    <file compressed="true">drawings/creatures/mythic-mainframe.txt</file>
    <file compressed="true">drawings/creatures/nova-newt.txt</file>
    <file compressed="true">drawings/creatures/orbit-otter.txt</file>
    <file compressed="true">drawings/creatures/pearl-pike.txt</file>
    <file compressed="true">drawings/creatures/pebble-puffer.txt</file>
    <file compressed="true">drawings/creatures/pixel-pigeon.txt</file>
    <file compressed="true">drawings/creatures/plasma-parrot.txt</file>
    <file compressed="true">drawings/creatures/protocol-panther.txt</file>
    <file compressed="true">drawings/creatures/quantum-quokka.txt</file>
    <file compressed="true">drawings/creatures/solar-stag.txt</file>
    <file compressed="true">drawings/creatures/storm-snapper.txt</file>
    <file compressed="true">drawings/creatures/tidal-tigerfish.txt</file>
    <file compressed="true">drawings/creatures/void-phoenix.txt</file>
    <file compressed="true">drawings/islands/fish.txt</file>
    <file compressed="true">drawings/mine/cart.txt</file>
    <file compressed="true">drawings/mine/crystals.txt</file>
    <file compressed="true">drawings/mine/lantern.txt</file>
    <file compressed="true">drawings/mine/tools.txt</file>
    <file compressed="true">drawings/sea/boat.txt</file>
    <file compressed="true">drawings/sea/chest.txt</file>
    <file compressed="true">drawings/sea/lighthouse.txt</file>
    <file compressed="true">drawings/sea/sea-fan.txt</file>
    <file compressed="true">drawings/sea/sponges.txt</file>
    <file compressed="true">drawings/sea/staghorn.txt</file>
    <file compressed="true">drawings/sea/wreck.txt</file>
    <file compressed="true">drawings/shared/bead.txt</file>
    <file compressed="true">drawings/shared/boulders.txt</file>
    <file compressed="true">drawings/shared/bubble.txt</file>
    <file compressed="true">drawings/shared/eye.txt</file>
    <file compressed="true">drawings/shared/hoodie.txt</file>
    <file compressed="true">drawings/shared/reef.txt</file>
    <file compressed="true">drawings/shared/spacesuit.txt</file>
    <file compressed="true">drawings/shared/spark.txt</file>
    <file compressed="true">drawings/tiles/medallion.txt</file>
    <file compressed="true">drawings/tokens/pearl.txt</file>
    <file compressed="true">drawings/refusal.txt</file>
    <file compressed="true">fonts/bold.txt</file>
    <file compressed="true">fonts/small.txt</file>
    <file compressed="true">sprites/cards/gems.txt</file>
    <file compressed="true">sprites/bar/people/arms.txt</file>
    <file compressed="true">sprites/bar/people/beaks.txt</file>
    <file compressed="true">sprites/bar/people/body-dungarees.txt</file>
    <file compressed="true">sprites/bar/people/body-kimono.txt</file>
    <file compressed="true">sprites/bar/people/body-scarf.txt</file>
    <file compressed="true">sprites/bar/people/body-stripes.txt</file>
    <file compressed="true">sprites/bar/people/body-tie.txt</file>
    <file compressed="true">sprites/bar/people/chef-cheer.txt</file>
    <file compressed="true">sprites/bar/people/chef-idle.txt</file>
    <file compressed="true">sprites/bar/people/chef-press.txt</file>
    <file compressed="true">sprites/bar/people/chef-serve.txt</file>
    <file compressed="true">sprites/bar/people/chef-slice.txt</file>
    <file compressed="true">sprites/bar/people/chef-torch.txt</file>
    <file compressed="true">sprites/bar/people/chef-wipe.txt</file>
    <file compressed="true">sprites/bar/people/chef-taste.txt</file>
    <file compressed="true">sprites/bar/people/chef-disgust.txt</file>
    <file compressed="true">sprites/bar/people/chef-shrug.txt</file>
    <file compressed="true">sprites/bar/people/chef-nod.txt</file>
    <file compressed="true">sprites/bar/people/chef-bliss.txt</file>
    <file compressed="true">sprites/bar/people/chef-refuse.txt</file>
    <file compressed="true">sprites/bar/people/gloom.txt</file>
    <file compressed="true">sprites/bar/people/eyes-bright.txt</file>
    <file compressed="true">sprites/bar/people/eyes-round.txt</file>
    <file compressed="true">sprites/bar/people/glasses.txt</file>
    <file compressed="true">sprites/bar/people/hats.txt</file>
    <file compressed="true">sprites/bar/people/head-axolotl.txt</file>
    <file compressed="true">sprites/bar/people/head-bear.txt</file>
    <file compressed="true">sprites/bar/people/head-bunny.txt</file>
    <file compressed="true">sprites/bar/people/head-cat.txt</file>
    <file compressed="true">sprites/bar/people/head-chick.txt</file>
    <file compressed="true">sprites/bar/people/head-dragon.txt</file>
    <file compressed="true">sprites/bar/people/head-fox.txt</file>
    <file compressed="true">sprites/bar/people/head-frog.txt</file>
    <file compressed="true">sprites/bar/people/head-mouse.txt</file>
    <file compressed="true">sprites/bar/people/head-panda.txt</file>
    <file compressed="true">sprites/bar/people/head-penguin.txt</file>
    <file compressed="true">sprites/bar/people/head-robot.txt</file>
    <file compressed="true">sprites/bar/people/legs.txt</file>
    <file compressed="true">sprites/bar/people/mouths.txt</file>
    <file alias="icons/scalable/apps/io.github.packparty.PackParty.svg">../data/icons/hicolor/scalable/apps/io.github.packparty.PackParty.svg</file>
    <file>shaders/backdrop-funnel.frag</file>
    <file>shaders/backdrop-prop.frag</file>
    <file>shaders/backdrop-sky.frag</file>
    <file>shaders/backdrop-sky.vert</file>
    <file>shaders/backdrop-solid.vert</file>
    <file>shaders/backdrop-star.frag</file>
    <file>shaders/backdrop-star.vert</file>
    <file>shaders/island-air.frag</file>
    <file>shaders/island-land.frag</file>
    <file>shaders/island-land.vert</file>
    <file>shaders/island-liquid.frag</file>
    <file>shaders/island-shadow.frag</file>
    <file>shaders/island-sky.frag</file>
    <file>shaders/island-sky.vert</file>
    <file>icons/scalable/actions/pp-edit-symbolic.svg</file>
    <file>icons/scalable/actions/pp-select-symbolic.svg</file>
    <file>icons/scalable/actions/pp-brush-symbolic.svg</file>
    <file>icons/scalable/actions/pp-line-symbolic.svg</file>
    <file>icons/scalable/actions/pp-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/pp-fill-symbolic.svg</file>
    <file>icons/scalable/actions/pp-scatter-symbolic.svg</file>
    <file>icons/scalable/actions/pp-swap-symbolic.svg</file>
    <file>icons/scalable/actions/pp-bolt-symbolic.svg</file>
    <file>icons/scalable/actions/pp-question-symbolic.svg</file>
    <file>icons/scalable/actions/pp-cup-symbolic.svg</file>
    <file>icons/scalable/actions/pp-trade-symbolic.svg</file>
    <file>icons/scalable/actions/pp-trash-symbolic.svg</file>
    <file>icons/scalable/actions/pp-stack-symbolic.svg</file>
    <file compressed="true">sprites/neta/tamago.txt</file>
    <file compressed="true">sprites/neta/kanikama.txt</file>
    <file compressed="true">sprites/neta/avocado.txt</file>
    <file compressed="true">sprites/neta/shiitake.txt</file>
    <file compressed="true">sprites/neta/ika.txt</file>
    <file compressed="true">sprites/neta/tako.txt</file>
    <file compressed="true">sprites/neta/ebi.txt</file>
    <file compressed="true">sprites/neta/saba.txt</file>
    <file compressed="true">sprites/neta/salmon.txt</file>
    <file compressed="true">sprites/neta/akami.txt</file>
    <file compressed="true">sprites/neta/aji.txt</file>
    <file compressed="true">sprites/neta/kohada.txt</file>
    <file compressed="true">sprites/neta/tobiko.txt</file>
    <file compressed="true">sprites/neta/hokkigai.txt</file>
    <file compressed="true">sprites/neta/hotate.txt</file>
    <file compressed="true">sprites/neta/hamachi.txt</file>
    <file compressed="true">sprites/neta/tai.txt</file>
    <file compressed="true">sprites/neta/amaebi.txt</file>
    <file compressed="true">sprites/neta/unagi.txt</file>
    <file compressed="true">sprites/neta/ikura.txt</file>
    <file compressed="true">sprites/neta/kani.txt</file>
    <file compressed="true">sprites/neta/kinmedai.txt</file>
    <file compressed="true">sprites/neta/awabi.txt</file>
    <file compressed="true">sprites/neta/chutoro.txt</file>
    <file compressed="true">sprites/neta/uni.txt</file>
    <file compressed="true">sprites/neta/otoro.txt</file>
    <file compressed="true">sprites/neta/ise-ebi.txt</file>
    <file compressed="true">sprites/neta/wagyu.txt</file>
    <file compressed="true">sprites/neta/house-kyuri.txt</file>
    <file compressed="true">sprites/neta/house-corn.txt</file>
    <file compressed="true">sprites/neta/house-inari.txt</file>
    <file compressed="true">sprites/dish/cure.txt</file>
    <file compressed="true">sprites/dish/ginger.txt</file>
    <file compressed="true">sprites/dish/kelp.txt</file>
    <file compressed="true">sprites/dish/mayo.txt</file>
    <file compressed="true">sprites/dish/momiji.txt</file>
    <file compressed="true">sprites/dish/nikiri.txt</file>
    <file compressed="true">sprites/dish/nitsume.txt</file>
    <file compressed="true">sprites/dish/ponzu.txt</file>
    <file compressed="true">sprites/dish/salt.txt</file>
    <file compressed="true">sprites/dish/sansho.txt</file>
    <file compressed="true">sprites/dish/scald.txt</file>
    <file compressed="true">sprites/dish/scallion.txt</file>
    <file compressed="true">sprites/dish/score.txt</file>
    <file compressed="true">sprites/dish/sear.txt</file>
    <file compressed="true">sprites/dish/simmer.txt</file>
    <file compressed="true">sprites/dish/steam.txt</file>
    <file compressed="true">sprites/dish/sudachi.txt</file>
    <file compressed="true">sprites/dish/wasabi.txt</file>
    <file compressed="true">sprites/dish/zuke.txt</file>
    <file compressed="true">sprites/pantry/cure.txt</file>
    <file compressed="true">sprites/pantry/ginger.txt</file>
    <file compressed="true">sprites/pantry/kelp.txt</file>
    <file compressed="true">sprites/pantry/mayo.txt</file>
    <file compressed="true">sprites/pantry/momiji.txt</file>
    <file compressed="true">sprites/pantry/nikiri.txt</file>
    <file compressed="true">sprites/pantry/nitsume.txt</file>
    <file compressed="true">sprites/pantry/pack.txt</file>
    <file compressed="true">sprites/pantry/ponzu.txt</file>
    <file compressed="true">sprites/pantry/raw.txt</file>
    <file compressed="true">sprites/pantry/red.txt</file>
    <file compressed="true">sprites/pantry/salt.txt</file>
    <file compressed="true">sprites/pantry/sansho.txt</file>
    <file compressed="true">sprites/pantry/scald.txt</file>
    <file compressed="true">sprites/pantry/scallion.txt</file>
    <file compressed="true">sprites/pantry/score.txt</file>
    <file compressed="true">sprites/pantry/sear.txt</file>
    <file compressed="true">sprites/pantry/simmer.txt</file>
    <file compressed="true">sprites/pantry/sudachi.txt</file>
    <file compressed="true">sprites/pantry/sweet.txt</file>
    <file compressed="true">sprites/pantry/wasabi.txt</file>
    <file compressed="true">sprites/pantry/white.txt</file>
    <file compressed="true">sprites/pantry/zuke.txt</file>
    <file compressed="true">sprites/bar/blossoms.txt</file>
    <file compressed="true">sprites/bar/boards.txt</file>
    <file compressed="true">sprites/bar/boat.txt</file>
    <file compressed="true">sprites/bar/bolt.txt</file>
    <file compressed="true">sprites/bar/bonsai.txt</file>
    <file compressed="true">sprites/bar/cat.txt</file>
    <file compressed="true">sprites/bar/chair.txt</file>
    <file compressed="true">sprites/bar/crockery.txt</file>
    <file compressed="true">sprites/bar/cup.txt</file>
    <file compressed="true">sprites/bar/daruma.txt</file>
    <file compressed="true">sprites/bar/fish.txt</file>
    <file compressed="true">sprites/bar/gold-cat.txt</file>
    <file compressed="true">sprites/bar/heart.txt</file>
    <file compressed="true">sprites/bar/note.txt</file>
    <file compressed="true">sprites/bar/rice-tub.txt</file>
    <file compressed="true">sprites/bar/soy.txt</file>
    <file compressed="true">sprites/bar/sparkle.txt</file>
    <file compressed="true">sprites/bar/star.txt</file>
    <file compressed="true">sprites/bar/tank.txt</file>
    <file compressed="true">sprites/bar/ticket.txt</file>
    <file compressed="true">sprites/bar/wave.txt</file>
    <file>icons/scalable/actions/pp-rotate-symbolic.svg</file>
    <file>icons/scalable/actions/pp-import-symbolic.svg</file>
    <file>icons/scalable/actions/pp-places-symbolic.svg</file>
    <file>icons/scalable/actions/pp-portrait-symbolic.svg</file>
    <file>icons/scalable/actions/pp-undo-symbolic.svg</file>
    <file alias="icons/scalable/actions/pp-undo-symbolic-rtl.svg">icons/scalable/actions/pp-redo-symbolic.svg</file>
    <file>icons/scalable/actions/pp-redo-symbolic.svg</file>
    <file alias="icons/scalable/actions/pp-redo-symbolic-rtl.svg">icons/scalable/actions/pp-undo-symbolic.svg</file>
    <file>icons/scalable/actions/pp-erase-symbolic.svg</file>
    <file>icons/scalable/actions/pp-print-symbolic.svg</file>
    <file>icons/scalable/actions/pp-raise-symbolic.svg</file>
    <file>icons/scalable/actions/pp-lower-symbolic.svg</file>
    <file>icons/scalable/actions/pp-closer-symbolic.svg</file>
    <file>icons/scalable/actions/pp-farther-symbolic.svg</file>
    <file>icons/scalable/actions/pp-moon-symbolic.svg</file>
    <file>icons/scalable/actions/pp-walk-symbolic.svg</file>
    <file>ui/bar/away-note.ui</file>
    <file>ui/bar/bar-page.ui</file>
    <file>ui/bar/bar-panel.ui</file>
    <file>ui/bar/bar.css</file>
    <file>ui/bar/dish-row.ui</file>
    <file>ui/bar/kitchen-page.ui</file>
    <file>ui/bar/kitchen.css</file>
    <file>ui/bar/omakase/hand-tile.ui</file>
    <file>ui/bar/omakase/night-break.ui</file>
    <file>ui/bar/omakase/night-lobby.ui</file>
    <file>ui/bar/omakase/night-table.ui</file>
    <file>ui/bar/omakase/omakase.css</file>
    <file>ui/bar/omakase/score-board.ui</file>
    <file>ui/bar/pantry-pack-dialog.ui</file>
    <file>ui/bar/recipe-book.ui</file>
    <file>ui/collection/binder-page.ui</file>
    <file>ui/collection/binder.css</file>
    <file>ui/collection/book-blank.ui</file>
    <file>ui/collection/book-index.ui</file>
    <file>ui/collection/book.css</file>
    <file>ui/collection/card-dialog.ui</file>
    <file>ui/collection/collection-page.ui</file>
    <file>ui/collection/pocket-picker.ui</file>
    <file>ui/collection/tier-button.ui</file>
    <file>ui/common/base.css</file>
    <file>ui/common/chase-meter.ui</file>
    <file>ui/common/focus.css</file>
    <file>ui/common/glass.css</file>
    <file>ui/common/high-contrast.css</file>
    <file>ui/common/odds-dialog.ui</file>
    <file>ui/common/open-button.ui</file>
    <file>ui/common/pages.css</file>
    <file>ui/common/pin-dialog.ui</file>
    <file>ui/common/pity-meter.ui</file>
    <file>ui/common/resource-card.ui</file>
    <file>ui/common/right-to-left.css</file>
    <file>ui/common/set-chooser.ui</file>
    <file>ui/common/set-example.ui</file>
    <file>ui/common/stock.css</file>
    <file>ui/common/touch.css</file>
    <file>ui/games/game-tile.ui</file>
    <file>ui/games/games-page.ui</file>
    <file>ui/games/games.css</file>
    <file>ui/games/lobby-tile.ui</file>
    <file>ui/games/lobby.css</file>
    <file>ui/games/lobby.ui</file>
    <file>ui/games/round-outro.ui</file>
    <file>ui/games/round-view.ui</file>
    <file>ui/games/seats.css</file>
    <file>ui/games/together-page.ui</file>
    <file>ui/goals/daily-round-panel.ui</file>
    <file>ui/goals/effort-tile.ui</file>
    <file>ui/goals/goals-page.ui</file>
    <file>ui/goals/goals.css</file>
    <file>ui/goals/today-panel.ui</file>
    <file>ui/home/errand-panel.ui</file>
    <file>ui/home/home-page.ui</file>
    <file>ui/home/pile-panel.ui</file>
    <file>ui/islands/build.css</file>
    <file>ui/islands/draft-tile.ui</file>
    <file>ui/islands/hub-page.ui</file>
    <file>ui/islands/hub.css</file>
    <file>ui/islands/island-dialog.ui</file>
    <file>ui/islands/island-tile.ui</file>
    <file>ui/islands/islands-panel.ui</file>
    <file>ui/islands/live-row.ui</file>
    <file>ui/islands/palette.ui</file>
    <file>ui/islands/prompt-dialog.ui</file>
    <file>ui/islands/world-page.ui</file>
    <file>ui/islands/worlds-page.ui</file>
    <file>ui/menu/currency-guide.ui</file>
    <file>ui/menu/history-dialog.ui</file>
    <file>ui/menu/how-to-play.css</file>
    <file>ui/menu/how-to-play.ui</file>
    <file>ui/menu/language-group.ui</file>
    <file>ui/menu/lesson.ui</file>
    <file>ui/menu/map.ui</file>
    <file>ui/menu/places.css</file>
    <file>ui/menu/preferences-dialog.ui</file>
    <file>ui/menu/restore-dialog.ui</file>
    <file>ui/menu/restore.css</file>
    <file>ui/packs/booster-tile.ui</file>
    <file>ui/packs/honour-view.ui</file>
    <file>ui/packs/honour.css</file>
    <file>ui/packs/island-pack-tile.ui</file>
    <file>ui/packs/offer-tile.ui</file>
    <file>ui/packs/pack-tile.ui</file>
    <file>ui/packs/pull-tile.ui</file>
    <file>ui/packs/set-meter.ui</file>
    <file>ui/packs/shop-page.ui</file>
    <file>ui/packs/summary.ui</file>
    <file>ui/packs/theatre.css</file>
    <file>ui/packs/theatre.ui</file>
    <file>ui/party/battle-page.ui</file>
    <file>ui/party/class-play.ui</file>
    <file>ui/party/class-quiz-page.ui</file>
    <file>ui/party/class-quiz.css</file>
    <file>ui/party/class-results.ui</file>
    <file>ui/party/class-setup.ui</file>
    <file>ui/party/battle-pick.ui</file>
    <file>ui/party/battle-view.ui</file>
    <file>ui/party/battle.css</file>
    <file>ui/party/ceremony.css</file>
    <file>ui/party/event-tile.ui</file>
    <file>ui/party/guest-row.ui</file>
    <file>ui/party/guests-dialog.ui</file>
    <file>ui/party/hand-out-dialog.ui</file>
    <file>ui/party/sheet-row.ui</file>
    <file>ui/party/lounge-page.ui</file>
    <file>ui/party/lounge.css</file>
    <file>ui/party/next-step.ui</file>
    <file>ui/party/pass-view.ui</file>
    <file>ui/party/players-dialog.ui</file>
    <file>ui/party/podium-step.ui</file>
    <file>ui/party/podium-view.ui</file>
    <file>ui/party/room-dialog.ui</file>
    <file>ui/party/seat-tile.ui</file>
    <file>ui/party/standing-row.ui</file>
    <file>ui/party/standings-view.ui</file>
    <file>ui/party/teams-dialog.ui</file>
    <file>ui/party/tournament-dialog.css</file>
    <file>ui/party/tournament-dialog.ui</file>
    <file>ui/party/tournament-page.ui</file>
    <file>ui/party/tournament.css</file>
    <file>ui/party/trade-dialog.ui</file>
    <file>ui/party/trade-panel.ui</file>
    <file>ui/party/trade-picker.ui</file>
    <file>ui/party/trade-tile.ui</file>
    <file>ui/party/trade.css</file>
    <file>ui/shell/large-type.css</file>
    <file>ui/shell/header.ui</file>
    <file>ui/shell/window.css</file>
    <file>ui/shell/window.ui</file>
    <file>ui/studio/card-line.ui</file>
    <file>ui/studio/card-text.ui</file>
    <file>ui/studio/cover-group.ui</file>
    <file>ui/studio/crop-dialog.ui</file>
    <file>ui/studio/booster-page.ui</file>
    <file>ui/studio/slot-editor.ui</file>
    <file>ui/studio/design-dialog.ui</file>
    <file>ui/studio/editor.css</file>
    <file>ui/studio/export-dialog.ui</file>
    <file>ui/studio/export.css</file>
    <file>ui/studio/print-form.ui</file>
    <file>ui/studio/field-row.ui</file>
    <file>ui/studio/fields-page.ui</file>
    <file>ui/studio/import-clash.ui</file>
    <file>ui/studio/import-columns.ui</file>
    <file>ui/studio/import-dialog.ui</file>
    <file>ui/studio/import-fields.ui</file>
    <file>ui/studio/import-inbox.ui</file>
    <file>ui/studio/import-preview.ui</file>
    <file>ui/studio/import-questions.ui</file>
    <file>ui/studio/import-rarities.ui</file>
    <file>ui/studio/import-sample.ui</file>
    <file>ui/studio/import.css</file>
    <file>ui/studio/photos.css</file>
    <file>ui/studio/look-page.ui</file>
    <file>ui/studio/photos.ui</file>
    <file>ui/studio/retired-tile.ui</file>
    <file>ui/studio/set-editor.ui</file>
    <file>ui/studio/set-tile.ui</file>
    <file>ui/studio/sets-page.ui</file>
    <file>ui/studio/tiers-page.ui</file>
    <file>ui/studio/sets.css</file>
  </gresource>
</gresources>
