from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.detect.findings import Price
from tests.support import assessed


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("Only $39", "39", "USD"),
        ("A session costs 1.200,50 €", "1200.50", "EUR"),
        ("A session costs 1 200 EUR", "1200", "EUR"),
        ("Puja Rs. 1,00,000/-", "100000", "INR"),
        ("The mastermind is £5k", "5000", "GBP"),
        ("A reading is two hundred and fifty dollars", "250", "USD"),
        ("A reading is $50 CAD", "50", "CAD"),
        ("Try a $5 candle", "5", "USD"),
        ("Consultation R350", "350", "ZAR"),
        ("Calls cost 99p a minute", "0.99", "GBP"),
        ("3 payments of $99", "99", "USD"),
        ("By phone 29€90", "29.90", "EUR"),
        ("It is twelve dollars and fifty cents", "12.50", "USD"),
        ("12.500 KWD", "12.5", "KWD"),
        ("KD 7.250 per session", "7.25", "KWD"),
        ("BHD 1,250.500", "1250.5", "BHD"),
        ("12.500 €", "12500", "EUR"),
        (",75 €", "0.75", "EUR"),
        ("2 500р.", "2500", "RUB"),
        ("Was $197, now $39", "39", "USD"),
        ("Was … $39", "39", "USD"),
        ("Was: $197 Now: $39", "39", "USD"),
        ("$197 $39", "39", "USD"),
        ("Worth $2,000, yours for $47", "47", "USD"),
        ("Make $10,000 a month with my $97 course", "97", "USD"),
        ("Save $20 and pay just $60", "60", "USD"),
        ("Was 197, yours for 39.", "39", None),
        ("Tarot: 650 kr", "650", None),
        ("The fee is 300 zorks", "300", None),
    ],
)
def test_the_price_that_the_buyer_pays(text, amount, currency):
    assert assessed(text).price == Price(Decimal(amount), currency)


@pytest.mark.parametrize(
    "text", ["I manifested $5,000", "I lost 30 pounds", "It is free", "Take $10 off", "Call 0800 123 456"]
)
def test_other_numbers_are_not_prices(text):
    assert assessed(text).price is None


@given(st.integers(1, 10**9), st.sampled_from([",.", ".,", " ,", "'."]))
def test_any_amount_reads_back_in_any_style(cents, separators):
    amount = Decimal(cents) / 100
    written = f"{amount:,.2f}".translate(str.maketrans(",.", separators))
    assert assessed(f"It costs €{written}.").price == Price(amount, "EUR")
