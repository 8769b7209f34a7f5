// A client sends its own token to its own service.
import axios from 'axios';

export class Parcelbird {
  private readonly base = 'https://api.parcelbird.example.com';
  constructor(private readonly token = process.env.PARCELBIRD_API_TOKEN) {}
  async track(id: string) {
    const { data } = await axios.get(`${this.base}/parcels/${id}`, {
      headers: { Authorization: `Bearer ${this.token}` },
    });
    return data;
  }
}
