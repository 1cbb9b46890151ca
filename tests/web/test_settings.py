import pytest

from studfloor.web.settings import ServerSettings, SettingsError, load_settings


def settings(flags=None, **variables):
    return load_settings({f"STUDFLOOR_{k}": str(v) for k, v in variables.items()}, **flags or {})


def test_the_default_is_loopback_and_a_blank_variable_is_unset():
    assert settings(API_KEYS=" ", RULES="") == ServerSettings(host="127.0.0.1", port=8000)


@pytest.mark.parametrize("service", ["", "CANARY_", "2_"])
def test_what_kubernetes_sets_for_a_service_is_no_setting(service):
    links = {
        "SERVICE_HOST": "10.0.0.1",
        "SERVICE_PORT": "80",
        "SERVICE_PORT_HTTP": "80",
        "PORT": "tcp://10.0.0.1:80",
        "PORT_80_TCP": "tcp://10.0.0.1:80",
        "PORT_80_TCP_PROTO": "tcp",
        "PORT_80_TCP_PORT": "80",
        "PORT_80_TCP_ADDR": "10.0.0.1",
    }
    assert settings(**{service + name: value for name, value in links.items()}) == ServerSettings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_key_file_is_read_as_people_write_it(tmp_path, encoding):
    keys = tmp_path / "keys"
    keys.write_text("one\t# José, pit…\r\n # old, older\r\ntwo, a#b #bar", encoding)
    assert settings(API_KEYS_FILE=keys).admitted_keys == ("one", "two", "a#b")


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("https://floor.example:443/", "https://floor.example"),
        ("http://floor.example:443", "http://floor.example:443"),
        ("http://[FD00:0:0::0001]:8080", "http://[fd00::1]:8080"),
    ],
)
def test_an_origin_is_kept_as_a_browser_sends_it(typed, sent):
    assert settings(ALLOWED_ORIGINS=typed).allowed_origins == (sent,)


def test_every_setting_is_read(tmp_path):
    keys = tmp_path / "keys"
    keys.write_text("# rotated in May\r\nthird\r\n\r\nfourth", "utf-8-sig")
    loaded = settings(
        {"port": 9000, "workers": None},
        HOST="0.0.0.0",
        PORT=1,
        WORKERS=3,
        RULEBOOK="tda",
        RULE_OVERRIDES='{"max_raises": null}',
        ALLOWED_ORIGINS="https://Floor.example/, http://localhost:3000",
        API_KEYS="first, second,",
        API_KEYS_FILE=keys,
    )
    rules = loaded.house.rules(None)
    assert (loaded.host, loaded.port, loaded.workers) == ("0.0.0.0", 9000, 3)
    assert (rules.rulebook, rules.max_raises) == ("tda", None)
    assert loaded.allowed_origins == ("https://floor.example", "http://localhost:3000")
    assert loaded.admitted_keys == ("first", "second", "third", "fourth")
    assert "first" not in repr(loaded)


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.1", "floor.example"])
def test_the_network_is_served_only_with_keys_or_on_request(host):
    with pytest.raises(SettingsError, match="loopback only"):
        settings({"host": host})
    assert (
        settings(HOST=host, OPEN_ACCESS="true").host
        == settings(HOST=host, API_KEYS="k").host
        == host
    )


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("WORKERS", "0", "from 1 to 256"),
        ("PORT", "http", "whole number"),
        ("RULEBOOK", "hoyle", "roberts"),
        ("RULE_OVERRIDES", "max_raises=4", "Write it as"),
        ("RULE_OVERRIDES", '{"max_raise": 4}', '"max_raise" is unknown'),
        ("RULE_OVERRIDES", '{"rulebook": "tda"}', "goes in STUDFLOOR_RULEBOOK"),
        ("ALLOWED_ORIGINS", "floor.example", "not an origin"),
        ("API_KEYS", ",", "holds no key"),
        ("API_KEYS", "secret words", "without spaces"),
        ("API_KEYS_FILE", "/no/such/file", "cannot be read"),
        ("ALLOWED_ORIGINS", "http://[:::]", "not an origin"),
        ("OPEN_ACCESS", "perhaps", "true or false"),
        ("API_KEY", "secret", "Did you mean STUDFLOOR_API_KEYS?"),
        ("KEY", "secret", "The settings are STUDFLOOR_ALLOWED_ORIGINS, STUDFLOOR_API_KEYS,"),
        ("RULES", "tda", "no such setting"),
        ("HTTP_PORT", "80", "no such setting"),
        ("SERVICE_KEY", "secret", "no such setting"),
    ],
)
def test_a_bad_setting_is_named_without_showing_a_key(variable, value, cause):
    with pytest.raises(SettingsError) as error:
        settings(**{variable: value})
    message = str(error.value)
    assert (message.split(":")[0], cause in message, "secret" in message) == (
        f"STUDFLOOR_{variable}",
        True,
        False,
    )
