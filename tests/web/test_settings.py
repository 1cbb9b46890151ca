import pytest

from studfloor.api.house import House
from studfloor.web.settings import Settings, SettingsError, load_settings


def settings(flags=None, **variables):
    return load_settings({f"STUDFLOOR_{k}": str(v) for k, v in variables.items()}, **flags or {})


def test_the_default_is_loopback_and_blank_or_foreign_variables_are_ignored():
    assert settings(API_KEYS=" ", SERVICE_HOST="10.0.0.1") == Settings(host="127.0.0.1", port=8000)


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
    origins = ("https://floor.example", "http://localhost:3000")
    assert loaded == Settings(
        "0.0.0.0",
        9000,
        3,
        House({"rules": {"rulebook": "tda", "max_raises": None}}),
        origins,
        ("first", "second", "third", "fourth"),
    )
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
        ("WORKERS", "0", "greater than or equal to 1"),
        ("PORT", "http", "Not a valid integer"),
        ("RULEBOOK", "hoyle", "roberts"),
        ("RULE_OVERRIDES", "max_raises=4", "Write it as"),
        ("RULE_OVERRIDES", '{"max_raise": 4}', '"max_raise" is unknown'),
        ("RULE_OVERRIDES", '{"rulebook": "tda"}', "goes in STUDFLOOR_RULEBOOK"),
        ("ALLOWED_ORIGINS", "floor.example", "not an origin"),
        ("API_KEYS", ",", "holds no key"),
        ("API_KEYS", "secret words", "without spaces"),
        ("API_KEYS_FILE", "/no/such/file", "cannot be read"),
        ("API_KEY", "secret", "Did you mean STUDFLOOR_API_KEYS?"),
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
