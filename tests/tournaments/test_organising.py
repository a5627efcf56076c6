from tests.tournaments.cups import new_cup, running, started_cup, table


def bodies(phone):
    return {each["body"] for each in phone.notifications}


async def test_only_the_organiser_organises(app):
    cup, (ada, bo) = await started_cup(app, 2)
    match = await cup.match_of(ada)
    for action in "start", "cancel", f"players/{bo.id}/remove", f"players/{bo.id}/replacement":
        assert await cup.refused(action, ada) == (403, "forbidden")
    assert await cup.refused(f"matches/{match['id']}/adjudicate", ada, winner=ada.id) == (403, "forbidden")


async def test_an_adjudication_goes_to_the_player_whatever_their_colour(app, push_service):
    cup, (ada, bo, _, di) = await started_cup(app, 4, opening="swap")
    phone, match = await ada.subscribe(push_service), await cup.match_of(ada)
    for point in "h8", "h9", "j9":
        await ada.move(match, point)
    await di.act(match, "choices", choice="black")
    ruling = f"matches/{match['id']}/adjudicate"
    assert await cup.refused(ruling) == await cup.refused(ruling, winner=bo.id) == (400, "invalid_request")
    after = await cup.adjudicate(match, di)
    assert after["rounds"][1]["pairings"][0]["players"] == [di.id, None]
    assert await cup.adjudicate(match, di) == after
    assert await cup.refused(ruling, winner=ada.id) == (409, "match_over")
    await app.pass_time()
    assert "The organiser decided it." in bodies(phone)


async def test_an_organiser_cannot_decide_a_match_outside_the_tournament(app):
    cup, (ada, bo) = await started_cup(app, 2)
    assert await cup.refused(f"matches/{(await ada.invite(bo))['id']}/adjudicate", winner=ada.id) == (
        404,
        "not_found",
    )


async def test_a_removed_player_vanishes_before_the_start_and_loses_after_it(app, push_service):
    cup = await new_cup(app, 3)
    ada, bo, cy = cup.players
    phones = [await each.subscribe(push_service) for each in (ada, bo)]
    assert table(await cup.act(f"players/{ada.id}/remove")) == [("Bo",), ("Cy",)]
    await cup.start()
    match = await cup.match_of(bo)
    assert (await cup.act(f"players/{bo.id}/remove"))["winners"] == [cy.id]
    assert (await bo.look(match))["outcome"]["reason"] == "adjudication"
    await app.pass_time()
    assert all("The organiser removed you." in bodies(phone) for phone in phones)


async def test_a_substitute_keeps_the_results_and_plays_the_unfinished_matches_afresh(app, push_service):
    cup, (ada, bo, _cy) = await started_cup(app, 3, format="round_robin")
    phone, zed = await ada.subscribe(push_service), await app.player("Zed")
    await cup.adjudicate(await cup.match_of(ada), ada)
    unfinished, invite = await cup.match_of(ada), await cup.substitute_invite(ada)
    assert (await cup.act("preview", zed, invite=invite))["replaces"] == ada.id
    assert (await cup.act("join", bo, invite=invite))["standings"][0]["player"]["name"] == "Ada"
    after = await cup.act("join", zed, invite=invite)
    assert table(after, "seed", "points")[0] == ("Zed", 1, 1)
    assert (await ada.look(unfinished))["outcome"]["result"] == "void"
    assert (await cup.match_of(zed))["status"] == "playing"
    assert len(running(after)) == 2
    assert await cup.refused("join", await app.player(), invite=invite) == (403, "invalid_invite")
    await app.pass_time()
    assert {"The organiser gave your place to Zed.", "It doesn’t count."} <= bodies(phone)


async def test_a_substitute_invite_stays_the_same_until_it_is_revoked(app, bo):
    cup = await new_cup(app, 1)
    [ada] = cup.players
    invite = await cup.substitute_invite(ada)
    assert await cup.substitute_invite(ada) == invite
    assert (await cup.look(ada))["standings"][0]["replacement"] is None
    await cup.organiser.delete(f"{cup.path}/players/{ada.id}/replacement")
    assert await cup.substitute_invite(ada) != invite
    assert await cup.refused("join", bo, invite=invite) == (403, "invalid_invite")


async def test_cancelling_voids_the_matches_under_way_and_names_no_winner(app, push_service):
    cup, (ada, *_) = await started_cup(app, 4)
    phone, match = await ada.subscribe(push_service), await cup.match_of(ada)
    await cup.act("cancel")
    await app.pass_time()
    after = await cup.act("cancel")
    assert (after["status"], after["cancelled"], after["winners"], running(after)) == (
        "finished",
        True,
        [],
        {},
    )
    assert (await ada.look(match))["outcome"]["result"] == "void"
    assert "Its unfinished matches don’t count." in bodies(phone)
