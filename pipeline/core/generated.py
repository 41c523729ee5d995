"""The base of the models of every JSON file that witchpress writes."""

from pydantic import BaseModel, ConfigDict


class Generated(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True)
